import { expect, test } from 'vitest';
import { assertPuzzleCount, type LayoutOptions, parsePupils, settingsOf } from '../../src/print/options.ts';

test.each([
  [{ paper: 'b5' }, /paper is "b5", but must be a3, .* or a size such as 6x9in/],
  [{ paper: '6x9' }, /"6x9"/],
  [{ paper: '6inx229mm' }, /"6inx229mm"/],
  [{ paper: '6x9mm' }, /6×9 mm, but its sides must be from 100/],
  [{ paper: 'constructor' }, /"constructor"/],
  [{ author: 'Ana' }, /only a book has an author/],
  [{ book: true, pupils: 3 }, /a book cannot/],
  [{ firstNumber: 0 }, /first number is 0/],
  [{ lang: 'xx' }, /"xx"/],
  [{ perPage: 3 }, /1, 2, 4 or 6/],
  [{ cellMm: 0 }, /at least 4 mm/],
  [{ cellMm: Number.NaN }, /NaN/],
  [{ title: 'x'.repeat(121) }, /title has 121 characters/],
  [{ rules: ' \n' }, /rules text is empty/],
  [{ pupils: 0 }, /pupils is 0/],
  [{ pupils: '24' }, /pupils is "24"/],
  [{ worked: -1 }, /worked is -1/],
  [{ words: { nom: 'x' } }, /"nom", but must be name, date/],
  [{ baseUrl: 'example.org' }, /must be like https:/],
  [{ baseUrl: 'javascript:alert(1)' }, /must be like https:/],
  [{ link: 'text' }, /needs a base URL/],
])('%j is refused', (options, message) => {
  expect(() => settingsOf(options as LayoutOptions)).toThrow(message);
});

test.each([
  ['6x9in', 432, 648],
  ['8.5" × 11"', 612, 792],
  ['14,8 x 21 cm', 420, 595],
  ['１８２×２５７mm', 516, 729],
  ['A5', 420, 595],
])('the paper %s', (paper, ...points) => {
  const { width, height } = settingsOf({ paper }).paper;
  expect([width, height].map(Math.round)).toEqual(points);
});

test('text is read as people save it', () => {
  const { title, rules } = settingsOf({
    title: ' Cafe\u0301\t4 ',
    rules: '\ufeffOne.\r\n\r\nTwo\u00a0! \r\n',
  });
  expect([title, rules]).toEqual(['Café 4', 'One.\nTwo\u00a0!']);
});

test('a base URL copied from the app loses its page and its puzzle', () => {
  expect(settingsOf({ baseUrl: 'https://example.org/a/?puzzle=3#/print' }).baseUrl).toBe(
    'https://example.org/a/',
  );
});

test.each([
  [' 24 ', 24],
  ['25 pupils', 25],
  ['25 Schüler', 25],
  ['Class of 25', 25],
  ['２５人', 25],
  ['Ben 2', ['Ben 2']],
  ['4b', ['4b']],
  ['1 Ana, 2 Ben', ['1 Ana', '2 Ben']],
  ['Ana, Ben,', ['Ana', 'Ben']],
  ['Diaz, Ana; Li, Ben', ['Diaz, Ana', 'Li, Ben']],
  ['Diaz, Ana\r\n\r\nLi, Ben\r\n', ['Diaz, Ana', 'Li, Ben']],
])('pupils typed as %j', (text, pupils) => {
  expect(parsePupils(text)).toEqual(pupils);
});

test('no puzzle is dropped to make the shares equal', () => {
  expect(() => assertPuzzleCount(10, 4)).toThrow(/takes 12 puzzles/);
});
