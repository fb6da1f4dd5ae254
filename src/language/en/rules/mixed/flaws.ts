import type { Clue } from '../../../../data/puzzle.ts';
import type { WrongTotal } from '../../../facts/totals.ts';
import { wrongTotal } from '../../flaws/common.ts';
import type { Phrases } from '../../reasons/phrases.ts';

function neitherReading(
  { clue, count }: { clue: Clue; count: WrongTotal },
  say: Phrases,
  viewer: string,
): string {
  return `${viewer} would not have ${say.the(clue.value)} first, so it must count, but ${wrongTotal(count, say, 'it')}`;
}

export default { neitherReading };
