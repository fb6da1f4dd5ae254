import type { Struck } from '../../../../data/facts.ts';
import { type Cell, PARK } from '../../../../data/puzzle.ts';
import type { Phrases } from '../../reasons/phrases.ts';
import type { RuleReasons, Wording } from '../../reasons/wording.ts';

interface SignBound {
  cell: Cell;
  /** Across the sign. */
  other: Cell;
  isLower: boolean;
  /** The most that the other can be if this is the lower, or else the least. */
  limit: number;
  /** The other is decided. */
  isExact: boolean;
}

function signBound(
  { cell, other, isLower, limit, isExact }: SignBound,
  say: Phrases,
  struck: Struck[],
): Wording {
  const goesWithoutSaying = limit === (isLower ? say.top : say.setting.parks > 0 ? PARK : 1);
  const neighbour = isExact
    ? `the ${limit === PARK ? 'park' : say.symbol(limit)} in ${say.cell(other)}`
    : `${say.cell(other)}${goesWithoutSaying ? '' : `, which is at ${isLower ? 'most' : 'least'} ${say.height(limit)}`}`;
  const opening = `By its sign, ${say.cell(cell)} is ${isLower ? 'lower' : 'higher'} than ${neighbour}`;
  return {
    where: `Look at the sign between ${say.cells([cell, other])}.`,
    idea: `See how ${isLower ? 'high' : 'low'} ${say.cell(other)} can be.`,
    text: `${opening}, so ${say.losses(struck)}.`,
  };
}

export default { reasons: { signBound } } satisfies RuleReasons;
