// The ways in which people and their programs write a puzzle down, for seeded tests.
import { type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { inRows } from '../../src/formats/flat.ts';
import { attempt } from '../../src/formats/reading.ts';
import type { Random } from '../../src/model/random.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { format } from '../../src/solve/format.ts';
import { anyPuzzle } from './support.ts';

/** Undefined if the form cannot hold the puzzle. */
type Form = (puzzle: Puzzle, random: Random) => string | undefined;

const sideOf = (puzzle, side) => puzzle[side] ?? new Array(puzzle.size).fill(0);
const gridOf = (puzzle) => puzzle.givens ?? sideOf(puzzle, 'none').map(() => sideOf(puzzle, 'none'));
const spelled = (rows, blank): string[][] => rows.map((row) => row.map((value) => String(value || blank)));
const lines = (rows, gap) => rows.map((row) => row.join(gap)).join('\n');
const listed = (rows, [open, close], gap = ', ') => rows.map((row) => open + row.join(gap) + close);

/** A Sudoku's rows, or any other puzzle's in its frame of clues. */
function tableOf(puzzle: Puzzle, blank: string): string[][] {
  if (puzzle.box) return spelled(gridOf(puzzle), blank);
  const [top, bottom, left, right] = SIDES.map((side) => sideOf(puzzle, side));
  const rows = gridOf(puzzle).map((cells, row) => [left[row], ...cells, right[row]]);
  return spelled([[0, ...top, 0], ...rows, [0, ...bottom, 0]], blank);
}

const table =
  (blanks: string[], write: (rows: string[][], random: Random) => string): Form =>
  (puzzle, random) =>
    write(tableOf(puzzle, random.pick(blanks)), random);
const framed =
  (form: Form): Form =>
  (puzzle, random) =>
    puzzle.box ? undefined : form(puzzle, random);
const cluesOnly =
  (blanks: string[], write: (sides: string[][], random: Random) => string): Form =>
  (puzzle, random) => {
    const sides = SIDES.map((side) => sideOf(puzzle, side));
    return puzzle.givens ? undefined : write(spelled(sides, random.pick(blanks)), random);
  };
const sudokuLine =
  (blank: string, write: (line: string) => string): Form =>
  (puzzle) =>
    puzzle.box && write(tableOf(puzzle, blank).flat().join(''));
const written =
  (name): Form =>
  (puzzle) => {
    const text = attempt(() => format(puzzle, name));
    return typeof text === 'string' ? text : undefined;
  };
const markdown = (head: string[], rows: string[][]) =>
  listed([head, head.map(() => ':-:'), ...rows], ['| ', ' |'], ' | ').join('\n');

const SIDE_NAMES = [
  ['north', 'south', 'west', 'east'],
  ['top_clues', 'bottom_clues', 'left_clues', 'right_clues'],
  ['cluesTop', 'cluesBottom', 'cluesLeft', 'cluesRight'],
  ['up', 'down', 'left', 'right'],
  ['u', 'd', 'l', 'r'],
];

export const FORMS: Record<string, Form> = {
  ...Object.fromEntries(
    [
      'json',
      'text',
      'csv',
      'sides',
      'towers',
      'solo',
      'save',
      'puzzlink',
      'pzprv3',
      'puzzlekit',
      'sudoku',
      'sdk',
      'rush01',
      'sudokuwiki',
    ].map((name) => [name, written(name)]),
  ),
  spaced: table([...'.-_0*#'], (rows) => lines(rows, ' ')),
  packed: table([...'.0#'], (rows) => lines(rows, '')),
  spreadsheet: table(['', '0', '.'], (rows, random) => lines(rows, random.pick([...',;\t']))),
  'sheet with a margin': table(['', '0', '.'], (rows, random) => {
    const [above, below, left, right] = SIDES.map(() => random.below(2));
    const wide = rows.map((row) => [...new Array(left).fill(''), ...row, ...new Array(right).fill('')]);
    const empty = (count) => new Array(count).fill(wide[0].map(() => ''));
    return lines([...empty(above), ...wide, ...empty(below)], ',');
  }),
  'numbered sheet with a margin': table([''], (rows) =>
    lines([[...rows.keys()], rows.map(() => ''), ...rows], ','),
  ),
  'size first': table(['0'], (rows) => `${rows.length}\n${lines(rows, ' ')}`),
  bands: (puzzle, random) => {
    const [gap, bar, ruler] = random.pick([
      ['', '|', '---+---+---'],
      [' ', ' | ', '=========='],
      ['', ' ', ''],
    ]);
    const banded = tableOf(puzzle, '.').map((row) =>
      inRows(row, 3)
        .map((box) => box.join(gap))
        .join(bar),
    );
    return (
      puzzle.box &&
      inRows(banded, 3)
        .map((band) => band.join('\n'))
        .join(`\n${ruler}\n`)
    );
  },
  'ASCII box': framed(
    table(['.'], ([top, ...rows]) => {
      const [first, last] = [top, rows.pop()].map((clues) => `    ${clues.slice(1, -1).join(' ')}`);
      const ruler = `  +${'-'.repeat(2 * rows.length + 1)}+`;
      const inner = rows.map((row) => `${row[0]} | ${row.slice(1, -1).join(' ')} | ${row.at(-1)}`);
      return [first, ruler, ...inner, ruler, last].join('\n');
    }),
  ),
  'numbered sheet': table([''], (rows) => lines([[...rows.keys()], ...rows], ',')),
  'data frame': table(['', '0'], (rows) =>
    lines([['', ...rows.keys()], ...rows.map((row, at) => [at, ...row])], ','),
  ),
  'lettered rows': table(['.'], (rows) =>
    lines(
      [[' ', ...rows.map((_, at) => at + 1)], ...rows.map((row, at) => ['ABCDEFGHIJK'[at], ...row])],
      ' ',
    ),
  ),
  Markdown: table([' '], ([head, ...rows]) => markdown(head, rows)),
  'Markdown with a header': table([' ', '.'], (rows, random) => {
    const name = random.pick([() => ' ', (at) => at, (at) => 'ABCDEFGHIJK'[at], (at) => `c${at + 1}`]);
    const mark = random.pick(['', '**', '`', '*']);
    return markdown(
      rows.map((_, at) => name(at)),
      rows.map((row) => row.map((cell) => (Number(cell) ? mark + cell + mark : cell))),
    );
  }),
  HTML: table(['', '&nbsp;'], (rows) =>
    ['<table>', ...listed(rows, ['<tr><td>', '</td></tr>'], '</td><td>'), '</table>'].join('\n'),
  ),
  C: table(
    ['0'],
    (rows) => `int grid[${rows.length}][${rows.length}] = {\n${listed(rows, '{}').join(',\n')}\n};`,
  ),
  Java: table(['0'], (rows) => `int[][] board = new int[][]{${listed(rows, '{}').join(',\n  ')}};`),
  Go: table(['0'], (rows) => `g := [9][9]int{\n\t${listed(rows, '{}').join(',\n\t')},\n}`),
  Python: table(['0', 'None'], (rows) => `puzzle = [\n    ${listed(rows, '[]').join(',\n    ')},\n]`),
  NumPy: table(['0'], (rows) => `a = np.array([${listed(rows, '[]').join(',\n    ')}], dtype=np.int8)`),
  MATLAB: table(
    ['0'],
    (rows, random) => `A = [${listed(rows, ['', ''], ' ').join(random.pick([';\n', '; ', '\n']))}];`,
  ),
  MiniZinc: table(['_', '0'], (rows) => `x = [| ${listed(rows, ['', '']).join('\n     | ')} |];`),
  Prolog: table(['_'], (rows) => `problem(1, [${listed(rows, '[]', ',').join(',\n            ')}]).`),
  arrows: framed(
    table(['.'], ([top, ...rows], random) => {
      const [down, right, left, up] = random.pick(['v><^', '↓→←↑', '▼►◄▲']);
      const [first, last] = [top, rows.pop()].map((clues) => `    ${clues.slice(1, -1).join(' ')}`);
      const inner = rows.map(
        (row) => `${row[0]} ${right} ${row.slice(1, -1).join(' ')} ${left} ${row.at(-1)}`,
      );
      return [first, first.replace(/\S/g, down), ...inner, last.replace(/\S/g, up), last].join('\n');
    }),
  ),
  'no inside': cluesOnly(['0', '-'], ([top, bottom, left, right], random) =>
    lines([top, ...left.map((clue, row) => [clue, right[row]]), bottom], random.pick([...' \t,'])),
  ),
  initials: cluesOnly(['.', '0'], (sides, random) => {
    const initials = random.pick(['udlr', 'TBLR', 'NSWE']);
    return lines(
      random.shuffled(sides.map((clues, at) => [initials[at], ...clues])),
      random.pick(['', ' ', ';']),
    );
  }),
  'sides on a sheet': cluesOnly([''], (sides, random) => {
    const labels = random.pick([SIDES, 'udlr', 'TBLR', 'NSWE']);
    return lines(random.shuffled(sides.map((clues, at) => [labels[at], ...clues])), ';');
  }),
  variables: cluesOnly(['0'], (sides, random) => {
    const names = random.pick([...SIDE_NAMES, ['cu', 'cl', 'rl', 'rr']]);
    const [before, open, close] = random.pick([
      ['', ' = [', '];'],
      ['int ', '[] = {', '};'],
      ['const ', ' = [\n  ', '\n];'],
    ]);
    return sides.map((clues, at) => before + names[at] + open + clues.join(', ') + close).join('\n');
  }),
  counts: cluesOnly(['_'], (sides, random) => {
    const lists = listed(sides, '[]', ',').join(random.pick([',', ',\n   ']));
    return `tower(${sides[0].length}, T,${random.pick([' ', '\n  '])}counts(${lists})).`;
  }),
  'other keys': framed((puzzle, random) => {
    const names = random.pick(SIDE_NAMES);
    const sides = SIDES.map((side, at) => [names[at], sideOf(puzzle, side)]);
    return JSON.stringify({ title: 'Monday', ...Object.fromEntries(sides), givens: puzzle.givens });
  }),
  nested: (puzzle, random) =>
    JSON.stringify(random.pick([{ puzzle }, { data: { first: puzzle } }, { results: [puzzle] }])),
  'under a key': sudokuLine('0', (line) => JSON.stringify({ quiz: line, level: 3 })),
  OpenSudoku: sudokuLine(
    '0',
    (line) => `<opensudoku>\n<name>Set 2</name>\n<game data="${line}"/>\n</opensudoku>`,
  ),
  HoDoKu: sudokuLine('.', (line) => `:0300:4:${line}::412 413::`),
  'own link': (puzzle) => `https://example.org/#/solver?puzzle=${encodeURIComponent(format(puzzle, 'text'))}`,
};

const eachLine = (change) => (text: string) => text.split('\n').map(change).join('\n');

/** None of these changes the puzzle. */
export const DECORATIONS: Record<string, (text: string) => string> = {
  none: (text) => text,
  CRLF: (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
  title: (text) => `Friday puzzle no. 12, 3 May 2024\n\n${text}`,
  comments: (text) => `# from page 12\n${text}\n// the end`,
  fence: (text) => `\`\`\`\n${text}\n\`\`\``,
  indentation: eachLine((line) => `  ${line}`),
};

/** Each leaves a trace, unlike a digit that is changed into another. */
export const DAMAGES: Record<string, (text: string, random: Random) => string> = {
  'a line lost': (text, random) => {
    const all = text.split('\n');
    return all.toSpliced(random.below(all.length), 1).join('\n');
  },
  'a line twice': (text, random) => {
    const all = text.split('\n');
    const at = random.below(all.length);
    return all.toSpliced(at, 0, all[at]).join('\n');
  },
  'a number spoilt': (text, random) => {
    const { index = 0 } = random.pick([...text.matchAll(/[1-9]/g)]) ?? {};
    return text.slice(0, index) + random.pick(['#REF!', 'n/a', '§', '77', '3.5']) + text.slice(index + 1);
  },
  'a number more': (text, random) => {
    const { index = 0, 0: found = '' } = random.pick([...text.matchAll(/[1-9][ ,;\t]+/g)]) ?? {};
    return text.slice(0, index) + found + text.slice(index);
  },
  'cut off': (text, random) => text.slice(0, random.below(text.length)),
  'another rule': (text, random) =>
    `${random.pick(['Toroidal Skyscrapers', '# anti-knight', 'Thermo Sudoku 12', 'With killer cages'])}\n${text}`,
};

/** As they are published: a 9×9 Sudoku, or clues on every side and few givens. */
export function usualPuzzle(random: Random): Puzzle {
  if (random.below(3) === 0) {
    const [rows, digits] = [
      [0, 1, 2],
      [1, 2, 3, 4, 5, 6, 7, 8, 9],
    ].map((items) => random.shuffled(items));
    const digitAt = (row, col) => digits[(3 * rows[row % 3] + Math.floor(row / 3) + col) % 9];
    const givens = digits.map((_, row) =>
      digits.map((_, col) => (random.below(5) < 2 ? digitAt(row, col) : 0)),
    );
    return normalizePuzzle({ size: 9, box: [3, 3], givens });
  }
  const puzzle = anyPuzzle(
    { size: 4 + random.below(4) },
    random,
    random.pick([60, 100]),
    random.pick([0, 0, 15]),
  );
  return SIDES.every((side) => puzzle[side]) ? puzzle : usualPuzzle(random);
}
