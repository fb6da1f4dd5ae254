import type { Clue } from '../../../../data/puzzle.ts';
import type { WrongTotal } from '../../../facts/totals.ts';
import { wrongTotal } from '../../flaws/common.ts';
import type { Phrases } from '../../reasons/phrases.ts';

function neitherReading(
  { clue, count }: { clue: Clue; count: WrongTotal },
  say: Phrases,
  viewer: string,
): string {
  return `${viewer} n’aurait pas ${say.the(clue.value)} en tête et devrait donc compter les immeubles, or ${wrongTotal(count, say, 'il')}`;
}

export default { neitherReading };
