import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/index.ts';
import { describingWords } from '../../src/language/areas/describing.ts';
import { splitAtCells } from '../../src/web/board/named-cells.ts';

test.for(Object.keys(LANGUAGES))('the app finds the cells that a text names in %s', (lang) => {
  const { cell: nameOf } = describingWords.in(lang);
  const [one, other] = [
    { row: 11, col: 2 },
    { row: 0, col: 20 },
  ].map((cell) => ({ name: nameOf(cell), cell }));
  expect(splitAtCells(`3 (${one.name}–${other.name})`, nameOf)).toEqual(['3 (', one, '–', other, ')']);
});
