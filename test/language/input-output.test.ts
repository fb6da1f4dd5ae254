import { expect, test } from 'vitest';
import { displayWidth } from '../../src/data/characters.ts';
import { wrapText } from '../../src/explain/text/wrap.ts';
import { parse } from '../../src/index.ts';

const PUZZLE = { size: 4, top: [3, 2, 2, 1], bottom: [1, 2, 2, 3], left: [0, 2, 3, 1], right: [1, 2, 0, 4] };
const SIDES = [PUZZLE.top, PUZZLE.bottom, PUZZLE.left, PUZZLE.right];
const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)).replaceAll(' ', '　');

test.for([
  'oben,unten,links,rechts',
  'Norden,Süden,Westen,Osten',
  'von oben,von unten,von links,von rechts',
  'Haut,Bas,Gauche,Droite',
  'en haut,en bas,à gauche,à droite',
  'nord,sud,ouest,est',
  '上,下,左,右',
  '上から,下から,左から,右から',
  '北側,南側,西側,東側',
])('the sides may be called %s', (list) => {
  const names = list.split(',');
  const sides = (label: (name: string, clues: number[]) => string): string[] =>
    names.map((name, at) => label(name, SIDES[at]));
  const texts = [
    sides((name, clues) => `${name}: ${clues.join(' ')}`).join('\n'),
    sides((name, clues) => `${name}\u00a0: ${clues.join(', ')}`).join('\n'),
    sides((name, clues) => `${name} ${clues.map((clue) => clue || '.').join(' ')}`).join('\n'),
    sides((name, clues) => `${name};${clues.join(';')}`).join('\n'),
    sides((name, clues) => `${name} ${clues.join('')}`).join(', '),
    sides((name, clues) => `${name} = [${clues}]`).join('\n'),
    sides((name, clues) => name + fullWidth(`: ${clues.join(' ')}`)).join('\n'),
    `{${sides((name, clues) => `"${name}":[${clues}]`)}}`,
  ];
  for (const text of texts) expect(parse(text).puzzles, text).toEqual([PUZZLE]);
});

test('a kanji needs no space before its clues, and the givens have names too', () => {
  expect(parse('上３２２１、下１２２３、左０２３１、右１２０４').puzzles).toEqual([PUZZLE]);
  const [{ givens }] = parse('oben: 2 1\nVorgaben:\n1 .\n. .').puzzles;
  expect(givens[0]).toEqual([1, 0]);
});

test('those words stay what they are elsewhere', () => {
  const links = ['https://example.org'];
  expect(parse(JSON.stringify({ ...PUZZLE, links })).puzzles[0]).toMatchObject(PUZZLE);
  expect(parse(`Est. 1999\nLinks: none\n${JSON.stringify(PUZZLE)}`).puzzles).toEqual([PUZZLE]);
  for (const symbols of ['東南西北', '上下左右']) {
    const [a, b, c, d] = symbols;
    const [{ givens }] = parse(`${a} . . .\n${b} 0 0 0\n. . ${c} .\n. ${d} . .`, { symbols }).puzzles;
    expect(givens.flat().filter(Boolean)).toEqual([1, 2, 3, 4]);
  }
});

test('Japanese wraps by its width, and no line starts with a stop', () => {
  const text = '3行目の左の「2」からはビルが2つ見えるので、r3c1は5ではありません。'.repeat(12);
  for (const width of [30, 31, 32, 33, 41]) {
    const lines = wrapText(text, width);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => displayWidth(line) > width || /^[、。」]|[「\d]$/.test(line))).toEqual([]);
  }
});
