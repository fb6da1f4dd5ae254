import { describe, expect, test } from 'vitest';
import { builtInFonts } from '../../src/node/fonts.ts';
import { paragraph, wrap } from '../../src/print/text/paragraph.ts';
import { Typesetter } from '../../src/print/text/typesetter.ts';

const fonts = builtInFonts();
const type = new Typesetter(fonts);

describe('text is printed or refused by name', () => {
  test.each([
    'Gebäude',
    'Łódź',
    'Tiếng Việt',
    'Σπίτια',
    'Город',
    'עיר',
    'مدينة',
    'می‌خواهم',
    '★ ❤️ 😀',
    '<b>&amp;',
  ])('%s is printed', (text) => {
    type.assertPrintable(text, { kind: 'title' });
    const glyphs = type.runs(text, true).flatMap((run) => run.font.layout(run.text).glyphs);
    expect(glyphs.length).toBeGreaterThan(2);
    expect(glyphs.map(({ id }) => id)).not.toContain(0);
  });

  test.each([
    ['a 摩天', /the title has "摩" \(U\+6469\), which the built-in font lacks/],
    ['नगर', /U\+0928.*lacks/],
    ['শহর', /U\+09B6.*Bengali script cannot be shaped/],
    ['🏙', /U\+1F3D9/],
    ['😀\u200d😀', /U\+1F600 U\+200D U\+1F600/],
    ['a\u202eb', /U\+202E.*control character/],
    ['a\u0007', /U\+0007.*control character/],
    ['\u200b', /U\+200B.*blank/],
    ['\u2800', /U\+2800/],
    ['\ud800', /U\+D800/],
  ])('%j is refused', (text, message) => {
    expect(() => type.assertPrintable(text, { kind: 'title' })).toThrow(message);
  });

  test.each([
    ['text', new TextEncoder().encode('not a font at all')],
    ['a cut-off font', fonts.regular.slice(0, 5000)],
    ['nothing', new Uint8Array()],
  ])('%s is not taken for a font', (_, file) => {
    expect(() => new Typesetter({ ...fonts, extra: [file] })).toThrow(/extra font 1 is not a whole/);
  });
});

describe('direction', () => {
  /** The letters as they stand on the page, from the left. */
  const printed = (text: string) =>
    type
      .runs(text)
      .flatMap((run) => run.font.layout(run.text).glyphs)
      .map(({ codePoints }) => String.fromCodePoint(...codePoints));

  test.each([
    ['אב גד', ['ד', 'ג', ' ', 'ב', 'א']],
    ['אב 12', ['1', '2', ' ', 'ב', 'א']],
    ['a אב!', ['a', ' ', 'ב', 'א', '!']],
    ['א (ב) xy', ['x', 'y', ' ', '(', 'ב', ')', ' ', 'א']],
    ['א 😀 ב', ['ב', ' ', '😀', ' ', 'א']],
    ['١٢٣', ['١', '٢', '٣']],
  ])('%s is put in order', (text, letters) => {
    expect(printed(text)).toEqual(letters);
  });

  test('Arabic letters join, after a Latin word too', () => {
    const { font, text } = type.runs('a ببب')[1];
    expect(new Set(font.layout(text).glyphs.map(({ id }) => id)).size).toBe(3);
  });

  test('every line of a paragraph keeps its direction', () => {
    const { shapes } = paragraph(type, 'אבגדהוז abc אב', { size: 10 }, 40);
    expect(shapes.map(({ anchor }) => anchor)).toEqual(['end', 'end']);
    expect(printed(shapes[1].text)).toEqual(['ב', 'א', ' ', 'a', 'b', 'c']);
  });
});

test('wrapping keeps every letter and cuts only words that are too long', () => {
  const lines = wrap(type, `one two three ${'x'.repeat(30)} four`, { size: 10 }, 60);
  expect(lines[0]).toBe('one two');
  expect(lines.join('').replaceAll(' ', '')).toBe(`onetwothree${'x'.repeat(30)}four`);
  for (const line of lines) expect(type.width(line, { size: 10 })).toBeLessThanOrEqual(60);
});
