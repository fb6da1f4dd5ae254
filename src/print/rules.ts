// The rules in English, for just the variants that a set of puzzles uses.
import { hasClues, type Puzzle, tallestHeight } from '../data/puzzle.ts';

/** The answer, if every puzzle gives the same. */
function shared<T>(puzzles: readonly Puzzle[], question: (puzzle: Puzzle) => T): T | undefined {
  const answers = new Set(puzzles.map(question));
  return answers.size === 1 ? [...answers][0] : undefined;
}

export function defaultTitle(puzzles: readonly Puzzle[]): string {
  if (!puzzles.every(({ box }) => box)) return 'Skyscrapers';
  return puzzles.some(hasClues) ? 'Skyscraper Sudoku' : 'Sudoku';
}

/** "each height from 1 to 5". */
function eachValue(puzzles: readonly Puzzle[]): string {
  const noun = puzzles.some(hasClues) ? 'height' : 'number';
  if (puzzles.every(({ symbols }) => symbols)) return 'each of the symbols listed above the grid';
  const tallest = shared(puzzles, (puzzle) => (puzzle.symbols ? undefined : tallestHeight(puzzle)));
  if (tallest) return `each ${noun} from 1 to ${tallest}`;
  const orSymbols = puzzles.some(({ symbols }) => symbols) ? ', or the symbols listed' : '';
  return `each ${noun} (1 to 4 in a 4×4 grid, and so on${orSymbols})`;
}

function fillingRule(puzzles: readonly Puzzle[]): string {
  const each = eachValue(puzzles);
  if (puzzles.every(({ singleLine }) => singleLine)) {
    return `Fill in the top row only, using ${each} once. No cell may repeat a height that is already in its column. Leave the shaded rows as they are.`;
  }
  const houses = puzzles.every(({ box }) => box)
    ? 'every row, column and outlined box'
    : 'every row and every column';
  return `Fill the grid so that ${houses} holds ${each} exactly once.`;
}

function clueRule(puzzles: readonly Puzzle[]): string {
  const clued = puzzles.filter(hasClues);
  if (clued.length === 0) return '';
  const told = clued.every(({ sums }) => sums)
    ? 'the sum of the heights of the buildings that you see'
    : 'how many buildings you see';
  return `Each cell is a building. A clue outside the grid tells ${told} when you look along the row or column from there. A taller building hides every lower one behind it.`;
}

function parkRule(puzzles: readonly Puzzle[]): string {
  const parks = shared(puzzles, ({ parks }) => parks);
  const many =
    parks === undefined ? 'as many parks as the puzzle says' : parks === 1 ? 'one park' : `${parks} parks`;
  const fewer = parks === undefined ? ', and that many fewer heights' : '';
  return `Parks: every row and column also has ${many}${fewer}. Mark a park with a cross. It is never seen and hides nothing.`;
}

function variantRules(puzzles: readonly Puzzle[]): string[] {
  const some = (variant: keyof Puzzle): boolean => puzzles.some((puzzle) => puzzle[variant]);
  const onlySome = (variant: keyof Puzzle, among = puzzles): boolean =>
    among.some((puzzle) => puzzle[variant]) && !among.every((puzzle) => puzzle[variant]);
  const rules = [
    some('parks') && parkRule(puzzles),
    onlySome('box') && 'Boxes: each outlined box holds the same as a row does.',
    some('diagonals') && 'Diagonals: each of the two shaded diagonals holds the same as a row does.',
    onlySome('sums', puzzles.filter(hasClues)) &&
      'Sums: a clue adds up the heights that you see, instead of counting them.',
    onlySome('singleLine') &&
      'Single line: fill in the top row only, with no height that is already in its column.',
  ];
  return rules.filter((rule) => rule !== false);
}

/** One string to a paragraph. */
export function rulesOf(puzzles: readonly Puzzle[]): string[] {
  return [`${fillingRule(puzzles)} ${clueRule(puzzles)}`.trim(), ...variantRules(puzzles)];
}
