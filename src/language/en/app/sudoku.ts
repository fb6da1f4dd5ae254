// The three Sudoku pages. A `box` is its width and height.
import type { House } from '../../../data/house.ts';
import type { Cell } from '../../../data/puzzle.ts';
import { cellName, counted, listInWords } from '../names.ts';
import { houseName } from '../rule-names.ts';

type Box = readonly [width: number | string, height: number | string];
type Stressed = [before: string, bold: string, after: string];

const placeName = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;

function placesIn({ kind }: House, cells: readonly Cell[]): string {
  if (kind === 'row') return `columns ${listInWords(cells.map(({ col }) => String(col + 1)))}`;
  if (kind === 'column') return `rows ${listInWords(cells.map(({ row }) => String(row + 1)))}`;
  return cells.map(placeName).join(' and ');
}

const sudoku = {
  eyebrow: (page: number, count: number): string => `Sudoku · page ${page} of ${count}`,
  /** Their headings, and the buttons that lead to the first two. */
  pages: { specification: 'Specification', entry: 'Grid Entry', solver: 'Solver' },
  board: (size: number): string => `${size} by ${size} Sudoku`,
  solve: 'Solve',
  draft: ([width, height]: Box, givens: number): string =>
    `${width}×${height} boxes, ${counted(givens, 'given')}`,

  specification: {
    question: 'How large is one box of your Sudoku, and what goes in it? The usual kind has 3×3 boxes.',
    width: 'Box width',
    height: 'Box height',
    /** Before the buttons "1 2 3 …" and "A B C …". */
    fillWith: 'Fill with',
    summary: (size: number, unused: number): string =>
      unused > 0
        ? `A ${size}×${size} grid. It takes the first ${counted(size, 'symbol')}, and leaves ${unused} unused.`
        : `A ${size}×${size} grid. Any characters will do: digits, letters or emoji.`,
    haveText: 'Have it as text?',
    badSide: (side: 'width' | 'height', most: number): string =>
      `The box ${side} must be a whole number from 1 to ${most}.`,
    tooFew: ([width, height]: Box, needed: number, count: number): string =>
      `Too few symbols: ${width}×${height} boxes need ${counted(needed, 'symbol')}, but there ${count === 1 ? 'is' : 'are'} ${count || 'none'}.`,
    repeated: (symbols: readonly string[]): string =>
      `${listInWords(symbols.map((symbol) => `“${symbol}”`))} ${symbols.length === 1 ? 'is' : 'are'} repeated: each symbol must be different.`,
  },

  entry: {
    heading: (size: number, [width, height]: Box): string => `${size}×${size} grid, ${width}×${height} boxes`,
    symbols: 'Symbols:',
    help: 'Type the givens, and move with the arrow keys or by tapping. Or paste a whole puzzle, or a row at a time.',
    cell: ({ row, col }: Cell): string => `Row ${row + 1}, column ${col + 1}`,
    soFar: (givens: number): string => `${counted(givens, 'given')} so far.`,
    stranger: (text: string, cell: Cell): string =>
      `“${text}” in ${placeName(cell)} is not one of the symbols.`,
    /** `house` is a row, a column or a box. */
    clash: (symbol: string, house: House, cells: readonly Cell[]): string =>
      `These givens clash: “${symbol}” is ${cells.length === 2 ? 'twice' : `${cells.length} times`} in ${houseName(house)} (${placesIn(house, cells)}).`,
    moreProblems: (count: number): string => `${counted(count, 'more is', 'more are')} marked on the grid.`,
    cleared: 'The grid was cleared.',
    previous: 'Previous grid',
  },

  pasting: {
    paste: 'Paste',
    title: 'Paste a puzzle',
    pasteHere: 'This page may not read the clipboard, so paste the text here',
    take: 'Put it in the grid',
    replaced: 'The pasted puzzle took the place of your grid.',
    isIn: 'The pasted puzzle is in.',
    isFirst: (count: number): string => `This is the first of ${count} puzzles.`,
    onlyGivens: 'Its answers and pencil marks were left out: the Solver page, in the menu above, takes them.',
    part: (cells: number, from: Cell): string =>
      `Pasted ${counted(cells, 'cell')}, from ${cellName(from)} on.`,
    /** One of the next three follows it, or an error. */
    refused: 'Nothing was pasted.',
    noText: 'The clipboard holds no text.',
    noRoom: (cells: number): string =>
      `There is no room for its ${counted(cells, 'cell')} from the selected one on.`,
    notSudoku: 'That is not a plain Sudoku. The Solver page, in the menu above, takes any puzzle.',
  },

  elimination: {
    invitation: 'Press Solve to watch the candidates go, one round at a time.',
    start: 'Every open cell starts with all the symbols, in red.',
    working: 'Working…',
    /** `technique` is a title. */
    round: (number: number, technique: string): string => `Round ${number}: ${technique}`,
    effect: (removed: number, decided: number): string =>
      `${counted(removed, 'candidate')} removed${decided > 0 ? `, ${counted(decided, 'cell')} decided` : ''}`,
    log: 'Rounds, the latest first',
    /** Before the round's effect. */
    logged: (technique: string): string => `${technique}:`,
    /** The title and the reason of a round in which no technique helped. */
    search: 'Trial and error',
    searchSolved:
      'No short proof was found in time, so a search tried every way to go on. Only this one works.',
    searchFailed: 'A search of every way to go on from here found that each one breaks a rule.',
    solved: (rounds: number): Stressed => [
      '',
      'Finished',
      ` in ${counted(rounds, 'round')}. This is the only solution.`,
    ],
    /** `reason` is a sentence. */
    unsolvable: (reason: string): Stressed => [
      '',
      'Contradiction.',
      ` ${reason} So there is no solution: check the givens.`,
    ],
    multiple: (): Stressed => [
      'This puzzle has ',
      'several solutions',
      ', so no reasoning can decide every cell. Is a given missing?',
    ],
    zoom: 'Cells',
    zooms: { whole: 'Whole grid', readable: 'Readable', enlarged: 'Larger' },
    reset: 'Reset',
    pause: 'Pause',
    resume: 'Resume',
    step: 'Step',
    skip: 'Skip to the end',
    speed: 'Speed',
    newPuzzle: 'New Puzzle',
    emptied: 'The grid was emptied for a new puzzle.',
  },
};

export default sudoku;
