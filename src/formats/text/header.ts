// The line above a puzzle that names its rules: `Skyscrapers 6x6, 1 park, diagonals, symbols: A B C D E`.
// A line is a header only if all of it is understood, so "Central Park puzzle" stays a title.

import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { counted } from '../../language/en/names.ts';
import { plainText } from '../input/characters.ts';
import type { Rules } from '../records.ts';
import { parseSymbols } from '../symbols.ts';

const LONGEST_HEADER = 2000;
const NUMBER_WORDS = ['no', 'one', 'two', 'three'];

function flag(name: 'diagonals' | 'sums' | 'singleLine'): (found: string[]) => Rules {
  return ([, no, answer]) => ({ [name]: !no && !['no', 'false', 'off'].includes(answer) });
}

const PHRASES: [RegExp, (found: string[]) => Rules][] = [
  [/^(?:skyscrapers? sudoku|sudoku skyscrapers?)\b/, () => ({ kind: 'skyscraper sudoku' })],
  [/^(?:sudoku[ -]?x|x[ -]sudoku)\b/, () => ({ kind: 'sudoku', diagonals: true })],
  [/^sudokus?\b/, () => ({ kind: 'sudoku' })],
  [/^(?:skyscrapers?|towers)\b/, () => ({ kind: 'skyscrapers' })],
  [/^box(?:es)? (\d+) ?[x ] ?(\d+)/, ([, width, height]) => ({ box: [Number(width), Number(height)] })],
  [
    /^(\d+) ?x ?(\d+) box(?:es)?\b(?! \d+ ?x)/,
    ([, width, height]) => ({ box: [Number(width), Number(height)] }),
  ],
  [/^(?:size )?(\d+) ?x ?\1\b|^size (\d+)\b/, ([, side, size]) => ({ size: Number(side ?? size) })],
  [/^(\d+) parks?\b|^parks? (\d+)\b(?! ?x)/, ([, before, after]) => ({ parks: Number(before ?? after) })],
  [/^(no|one|two|three) parks?\b/, ([, word]) => ({ parks: NUMBER_WORDS.indexOf(word) })],
  [/^(no )?diagonals?\b(?: (yes|true|on|no$|false|off)\b)?/, flag('diagonals')],
  [/^(no )?sums?\b(?: (yes|true|on|no$|false|off)\b)?/, flag('sums')],
  [/^(no )?single[ -]?line\b(?: (yes|true|on|no$|false|off)\b)?/, flag('singleLine')],
  [
    /^(?:(?:puzzle|no\.?|#) ?\d+\b(?! ?x| park)|(?:puzzles?|with|and|rules?|variants?|easy|medium|hard|expert|extreme)\b|-)/,
    () => ({}),
  ],
];

/** `2,,x,,2` and `- 2 x 2 -` are rows with a park between equal clues, and not the size 2x2. */
function isRowWithPark(text: string): boolean {
  const isSize = /\d[x×]|[x×]\d|^\W?\d+ [x×] \d+[\s,;")]*$/i.test(text);
  return !isSize && /^[\dx×\s,;"'()[\]-]+$/i.test(text);
}

/** Undefined unless the line is a header. */
export function readHeader(line: string): Rules | undefined {
  if (line.length > LONGEST_HEADER || isRowWithPark(plainText(line))) return undefined;
  const [, named = line, listed] = /^(.*?)\bsymbols\s*[:=](.*)$/i.exec(line) ?? [];
  let rest = plainText(named)
    .toLowerCase()
    .replace(/^\s*(?:#+|\/\/)/, '')
    .replaceAll('×', 'x')
    .replace(/[\s,;:="'()[\]]+/g, ' ')
    .trim();
  const rules: Rules = {};
  while (rest !== '') {
    const phrase = PHRASES.find(([pattern]) => pattern.test(rest));
    const found = phrase?.[0].exec(rest);
    if (!phrase || !found) return undefined;
    Object.assign(rules, phrase[1](found));
    rest = rest.slice(found[0].length).trimStart();
  }
  // A Sudoku is also known by its boxes, and "Sudoku 3x3" cannot be a size.
  if (rules.kind === 'sudoku' && !rules.box && rules.size && [2, 3, 5].includes(rules.size)) rules.size **= 2;
  if (listed?.trim()) rules.symbols = parseSymbols(listed.replace(/(?<![,;])[,;]{2,}\s*$/, ''));
  return Object.keys(rules).length > 0 ? rules : undefined;
}

/** A title may name a rule that the puzzle then lacks. */
export function titleWarning(title: string, puzzle: Puzzle): string | undefined {
  const [word, diagonals, parks, sums] =
    /\b(?:(diagonals?)|(parks?)|(sums?)|killer|jigsaw)\b/i.exec(title) ?? [];
  if (!word || (diagonals && puzzle.diagonals) || (parks && puzzle.parks) || (sums && puzzle.sums))
    return undefined;
  const advice =
    diagonals || parks || sums ? '; rules go on a line of their own, such as "1 park, diagonals, sums"' : '';
  return `the title mentions "${word.toLowerCase()}", which was not applied as a rule${advice}`;
}

export function headerPhrases(puzzle: Puzzle): string[] {
  const { size, parks, box, symbols } = puzzle;
  const kind = box ? `${hasClues(puzzle) ? 'Skyscraper ' : ''}Sudoku` : 'Skyscrapers';
  return [
    `${kind} ${size}x${size}`,
    box && `boxes ${box.join('x')}`,
    parks && counted(parks, 'park'),
    puzzle.diagonals && 'diagonals',
    puzzle.sums && 'sums',
    puzzle.singleLine && 'single line',
    symbols && `symbols: ${symbols.join(' ')}`,
  ].filter((phrase) => typeof phrase === 'string');
}
