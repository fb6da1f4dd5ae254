// The line above a puzzle that names its rules: `Skyscrapers 6x6, 1 park, diagonals, symbols: A B C D E`.
// A line is a header only if all of it is understood, so "Central Park puzzle" stays a title.
import { usualBox } from '../../data/box-shapes.ts';
import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { plainText } from '../input/characters.ts';
import type { Phrase } from '../part.ts';
import type { Stated } from '../reading.ts';
import { PARTS, replacesBoxes } from '../rules.ts';
import { parseSymbols } from '../symbols.ts';

const LONGEST_HEADER = 2000;
const UNBOXED = PARTS.filter((part) => part.replacesBoxes).map((part) => new RegExp(`${part.mentions}`, 'i'));

const PHRASES: Phrase[] = [
  ...PARTS.flatMap(({ phrases }) => phrases),
  [/^(?:skyscrapers? sudoku|sudoku skyscrapers?)\b/, () => ({ kind: 'skyscraper sudoku' })],
  [/^latin squares?\b/, () => ({ kind: 'latin square' })],
  [/^sudokus?\b/, () => ({ kind: 'sudoku' })],
  [/^(?:skyscrapers?|towers)\b/, () => ({ kind: 'skyscrapers' })],
  [/^(?:size )?(\d+) ?x ?\1\b|^size (\d+)\b/, ([, side, size]) => ({ size: Number(side ?? size) })],
  [/^(?:puzzle|no\.?|#) ?\d+\b(?! ?x| park)/, () => ({})],
  [/^(?:(?:puzzles?|with|and|rules?|variants?|easy|medium|hard|expert|extreme)\b|-)/, () => ({})],
];

/** Without a word, only a size is a header: `2,,x,,2` and `- 2 x 2 -` are rows with a park between equal clues. */
const WORD_OR_SIZE = /[a-wyz]|\d[x×]|[x×]\d|^\W?\d+ [x×] \d+[\s,;")]*$|^\s*[#/>*]/i;

/** Undefined unless the line is a header. */
export function readHeader(line: string): Stated | undefined {
  if (line.length > LONGEST_HEADER || !WORD_OR_SIZE.test(plainText(line))) return undefined;
  const [, named = line, listed] = /^(.*?)\bsymbols\s*[:=](.*)$/i.exec(line) ?? [];
  let rest = plainText(named)
    .toLowerCase()
    .replace(/^[\s>]*(?:#+|\/\/)?/, '')
    .replaceAll('×', 'x')
    .replace(/(?:[\s,;:="'()[\]]|\*\*)+/g, ' ')
    .trim();
  const stated: Stated = {};
  while (rest !== '') {
    const [pattern, meaning] = PHRASES.find(([known]) => known.test(rest)) ?? [];
    const found = pattern?.exec(rest);
    const more = found && meaning?.(found, stated);
    if (!found || !more) return undefined;
    Object.assign(stated, more);
    rest = rest.slice(found[0].length).trimStart();
  }
  // A Sudoku is also known by its boxes, and "Sudoku 3x3" cannot be a size.
  const isBoxSize = stated.kind === 'sudoku' && !stated.box && !UNBOXED.some((words) => words.test(line));
  if (isBoxSize && stated.size && [2, 3, 5].includes(stated.size)) stated.size **= 2;
  if (listed?.trim()) stated.symbols = parseSymbols(listed.replace(/(?<![,;])[,;]{2,}\s*$/, ''));
  return Object.keys(stated).length > 0 ? stated : undefined;
}

/** Adds the rules that a header states. The puzzle's own count of parks, say, wins over it; its boxes do not. */
export function addStated(puzzle: Puzzle, stated: Stated): void {
  for (const { key } of PARTS) {
    const value = stated[key as keyof Stated];
    if (value && !(key in puzzle)) Object.assign(puzzle, { [key]: value });
  }
  const wantsBoxes = stated.kind === 'skyscraper sudoku' || (stated.kind === 'sudoku' && !hasClues(puzzle));
  const box = stated.box ?? puzzle.box ?? (wantsBoxes && !replacesBoxes(puzzle) && usualBox(puzzle.size));
  if (box) puzzle.box = [...box];
}
