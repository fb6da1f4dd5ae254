import type { Clue } from '../../../../data/puzzle.ts';
import type { WrongTotal } from '../../../facts/totals.ts';
import { wrongTotal } from '../../flaws/common.ts';
import type { Phrases } from '../../reasons/phrases.ts';

function neitherReading(
  { clue, count }: { clue: Clue; count: WrongTotal },
  say: Phrases,
  viewer: string,
): string {
  return `先頭が${say.height(clue.value)}ではないので${viewer || '手がかり'}は見える数のはずですが、${wrongTotal(count, say, '')}`;
}

export default { neitherReading };
