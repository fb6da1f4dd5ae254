import type { Struck } from '../../../../data/facts.ts';
import type { ParityCount } from '../../../facts/rules/parity.ts';
import { cellsIn, valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';
import { parityName } from './prose.ts';

function oddAndEven({ isOdd }: { isOdd: boolean }, say: Phrases, struck: Struck[]): Wording {
  const parity = parityName(isOdd);
  const marked = `${say.cells(cellsIn(struck))}は${parity}のマス`;
  return {
    idea: `${parity}の印があるマスには、${parity}しか入りません。`,
    text: `${marked}なので、${say.heights(valuesIn(struck))}は入りません。`,
    brief: `${marked}です。`,
  };
}

function parityCount({ house, isOdd, cells }: ParityCount, say: Phrases, struck: Struck[]): Wording {
  const parity = parityName(isOdd);
  return {
    idea: `${say.house(house)}で、必ず${parity}になるマスを数えましょう。`,
    text: `${say.house(house)}に入る${parity}は${cells.length}個で、${say.cells(cells)}は必ず${parity}です。よって、${say.losses(struck)}。`,
  };
}

export default { reasons: { oddAndEven, parityCount } } satisfies RuleReasons;
