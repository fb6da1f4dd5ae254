import { expect, test } from 'vitest';
import { assertPuzzleCount, type LayoutOptions, parsePupils, settingsOf } from '../../src/print/options.ts';

test.each([
  [{ paper: 'a3' }, /paper is "a3", but must be a4 or letter/],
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
