import type { Clue } from '../../../../data/puzzle.ts';
import type { WrongTotal } from '../../../facts/totals.ts';
import { wrongTotal } from '../../flaws/common.ts';
import type { Clause } from '../../reasons/clauses.ts';
import type { Phrases } from '../../reasons/phrases.ts';

function neitherReading(
  { clue, count }: { clue: Clue; count: WrongTotal },
  say: Phrases,
  viewer: string,
): Clause {
  const [, , seen] = wrongTotal(count, say, viewer);
  return [
    viewer,
    'hätte',
    `nicht ${say.the(clue.value)} als erstes Haus, müsste also die Anzahl angeben, sähe aber ${seen}`,
  ];
}

export default { neitherReading };
