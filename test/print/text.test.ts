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
    '４年２組「ビルディングパズル」〜摩天楼〜',
    '髙﨑 凜・𠮟る',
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
    ['a 摩天탑', /the title has "탑" \(U\+D0D1\), which the built-in font lacks/],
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

test('Japanese breaks between characters, but no line starts with a closing mark or ends with an opening one', () => {
  const text = '「ビルディングパズル」では、ちょっと高いビル（5階）が、しょっちゅうビューをさえぎります。';
  for (let width = 45; width < 120; width += 5) {
    const lines = wrap(type, text, { size: 10 }, width);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => /^[、。」）ーっょゅィュ]|[「（]$/.test(line))).toEqual([]);
    for (const line of lines) expect(type.width(line, { size: 10 })).toBeLessThanOrEqual(width + 0.5);
  }
});

test('a book is set in its own typeface only if that has all of its letters', () => {
  const facesOf = (text: string) =>
    type
      .forBook(text)
      .runs(text)
      .map(({ font }) => font.familyName);
  expect(facesOf('Łódź ★ 塔')).toEqual(['Outfit', 'DejaVu Sans', 'Outfit', 'BIZ UDPGothic']);
  expect(facesOf('Łódź Город')).toEqual(['DejaVu Sans']);
});

test("a Japanese line does not break within a cell's name, or between a number and its counter", () => {
  const text = 'すると12行3列は5に決まり、4棟が見えます。'.repeat(3);
  for (let width = 60; width < 120; width += 7) {
    const lines = wrap(type, text, { size: 10 }, width).join('|');
    expect(lines.match(/12行3列|4棟/g)).toHaveLength(6);
  }
});

test('a bold Japanese line has one weight, also with a rare kanji', () => {
  const fontsOf = (text) => [...new Set(type.runs(text, true).map(({ font }) => font.postscriptName))];
  expect([fontsOf('桜井の本'), fontsOf('櫻井の本')]).toEqual([
    ['BIZUDPGothic-Bold'],
    ['BIZUDPGothic-Regular'],
  ]);
});
