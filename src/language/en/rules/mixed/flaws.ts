import type { Clue } from '../../../../data/puzzle.ts';
import { type WrongTotal, wrongTotal } from '../../flaws/common.ts';
import type { Phrases } from '../../reasons/phrases.ts';

function neitherReading(
  { clue, count }: { clue: Clue; count: WrongTotal },
  say: Phrases,
  viewer: string,
): string {
  return `${wrongTotal(count, say, viewer)}, and the first would not be ${say.the(clue.value)}`;
}

export default { neitherReading };
