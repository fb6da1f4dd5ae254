import { PuzzleError } from '../data/errors.ts';
import {
  type Grid,
  largestClue,
  listClues,
  MAX_SIZE,
  PARK,
  type Puzzle,
  SIDES,
  type Side,
  tallestHeight,
} from '../data/puzzle.ts';
import { CONTROL_CHARACTERS } from '../data/symbols.ts';
import { cellName, counted, quoted } from '../language/en/names.ts';
import { refuseMistakenKeys } from './keys.ts';

const FLAGS = ['diagonals', 'sums', 'singleLine'] as const;
const MAX_SYMBOL_LENGTH = 32;

function isWholeBetween(value: unknown, low: number, high: number): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= low && value <= high;
}

function boardName({ size, parks }: Puzzle): string {
  return `a ${size}×${size}${parks ? ` with ${counted(parks, 'park')}` : ''}`;
}

function checkShape(puzzle: Puzzle): void {
  const { size, parks, box } = puzzle;
  if (size === undefined) throw new PuzzleError('the puzzle has no "size"');
  if (!isWholeBetween(size, 1, MAX_SIZE)) {
    throw new PuzzleError(`size is ${quoted(size)}, but must be a whole number from 1 to ${MAX_SIZE}`);
  }
  if (parks !== undefined && !isWholeBetween(parks, 0, size - 1)) {
    throw new PuzzleError(`parks is ${quoted(parks)}, but a ${size}×${size} can have 0 to ${size - 1}`);
  }
  for (const flag of FLAGS) {
    const value = puzzle[flag];
    if (value !== undefined && typeof value !== 'boolean') {
      throw new PuzzleError(`${flag} is ${quoted(value)}, but must be true or false`);
    }
  }
  if (box === undefined) return;
  if (!Array.isArray(box) || box.length !== 2 || ![0, 1].every((at) => isWholeBetween(box[at], 1, 2 ** 30))) {
    throw new PuzzleError('box must be [width, height], two whole numbers from 1 up');
  }
  if (box[0] * box[1] !== size) {
    throw new PuzzleError(
      `a ${box[0]}×${box[1]} box does not tile a ${size}×${size}: its width times its height must be ${size}`,
    );
  }
}

function checkSide(puzzle: Puzzle, side: Side): void {
  const clues = puzzle[side];
  if (clues === undefined) return;
  if (!Array.isArray(clues))
    throw new PuzzleError(`${side} is ${quoted(clues)}, but must be a list of clues`);
  if (clues.length !== puzzle.size) {
    throw new PuzzleError(
      `${side} has ${counted(clues.length, 'clue')}, but ${boardName(puzzle)} needs ${puzzle.size} (0 for none)`,
    );
  }
  const largest = largestClue(puzzle);
  for (let index = 0; index < clues.length; index++) {
    if (isWholeBetween(clues[index], 0, largest)) continue;
    throw new PuzzleError(
      `${side} clue ${index + 1} is ${quoted(clues[index])}, but on ${boardName(puzzle)} a clue is a whole number from 1 to ${largest} (0 for none)`,
    );
  }
}

/** Checks that `grid` has the puzzle's shape and values; 0 is allowed. `name` is what messages call it. */
export function assertGrid(puzzle: Puzzle, grid: unknown, name: string): asserts grid is Grid {
  const { size } = puzzle;
  if (!Array.isArray(grid)) throw new PuzzleError(`${name} is ${quoted(grid)}, but must be a list of rows`);
  if (grid.length !== size) {
    throw new PuzzleError(
      `${name} has ${counted(grid.length, 'row')}, but ${boardName(puzzle)} needs ${size}`,
    );
  }
  const lowest = puzzle.parks ? PARK : 0;
  const tallest = tallestHeight(puzzle);
  for (let row = 0; row < size; row++) {
    const values: unknown = grid[row];
    if (!Array.isArray(values) || values.length !== size) {
      const found = Array.isArray(values) ? `has ${counted(values.length, 'cell')}` : `is ${quoted(values)}`;
      throw new PuzzleError(`row ${row + 1} of ${name} ${found}, but must be a list of ${size}`);
    }
    for (let col = 0; col < size; col++) {
      const value: unknown = values[col];
      if (isWholeBetween(value, lowest, tallest)) continue;
      const cause =
        value === PARK
          ? 'a park (-1), but the puzzle has no "parks"'
          : `${quoted(value)}, but on ${boardName(puzzle)} a height is a whole number from 1 to ${tallest} (0 for empty)`;
      throw new PuzzleError(`${cellName({ row, col })} of ${name} is ${cause}`);
    }
  }
}

function checkSymbols(puzzle: Puzzle): void {
  const { symbols } = puzzle;
  if (symbols === undefined) return;
  const tallest = tallestHeight(puzzle);
  if (!Array.isArray(symbols))
    throw new PuzzleError('symbols must be a list of strings, one for each height');
  if (symbols.length < tallest) {
    throw new PuzzleError(
      `there are ${counted(symbols.length, 'symbol')}, but ${boardName(puzzle)} needs ${tallest}`,
    );
  }
  for (let index = 0; index < tallest; index++) {
    const symbol: unknown = symbols[index];
    const place = `symbol ${index + 1} is ${quoted(symbol)}`;
    if (typeof symbol !== 'string' || !/^\S+$/u.test(symbol) || symbol.search(CONTROL_CHARACTERS) >= 0) {
      throw new PuzzleError(`${place}, but must be visible text without spaces`);
    }
    if (symbol.length > MAX_SYMBOL_LENGTH) throw new PuzzleError(`${place}, which is too long for a cell`);
    if (puzzle.parks && symbol === 'x') throw new PuzzleError(`${place}, which is how a park is shown`);
    const first = symbols.findIndex((other) => other.normalize() === symbol.normalize());
    if (first < index) throw new PuzzleError(`${place}, the same as symbol ${first + 1}`);
  }
}

function checkSingleLine(puzzle: Puzzle): void {
  const other = (['parks', 'diagonals', 'box', 'sums'] as const).find((variant) => puzzle[variant]);
  if (other) throw new PuzzleError(`singleLine does not combine with ${other}`);
  const stray = listClues(puzzle).find(({ side, index }) => side !== 'left' || index !== 0);
  if (stray) {
    throw new PuzzleError(
      `${stray.side} clue ${stray.index + 1} is ${stray.value}, but a single-line puzzle has only the clue left of row 1`,
    );
  }
}

/** Throws `PuzzleError` unless `input` is well formed. A contradiction, such as two equal givens, is allowed. */
export function assertPuzzle(input: unknown): asserts input is Puzzle {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new PuzzleError(`a puzzle is an object with a "size", not ${quoted(input)}`);
  }
  refuseMistakenKeys(input);
  const puzzle = input as Puzzle;
  checkShape(puzzle);
  for (const side of SIDES) checkSide(puzzle, side);
  if (puzzle.givens !== undefined) assertGrid(puzzle, puzzle.givens, 'givens');
  checkSymbols(puzzle);
  if (puzzle.singleLine) checkSingleLine(puzzle);
}

/**
 * A fresh copy with only what makes the puzzle, in a fixed key order: no other keys, no empty sides, no
 * switched-off variants. Two puzzles are the same exactly when these copies have the same JSON.
 */
export function normalizePuzzle(input: unknown): Puzzle {
  assertPuzzle(input);
  const puzzle: Puzzle = { size: input.size };
  for (const side of SIDES) {
    const clues = input[side];
    if (clues?.some(Boolean)) puzzle[side] = [...clues];
  }
  if (input.givens?.some((row) => row.some(Boolean))) puzzle.givens = input.givens.map((row) => [...row]);
  if (input.parks) puzzle.parks = input.parks;
  if (input.box) puzzle.box = [...input.box];
  for (const flag of FLAGS) if (input[flag]) puzzle[flag] = true;
  if (input.symbols) puzzle.symbols = input.symbols.slice(0, tallestHeight(input));
  return puzzle;
}
