/** A puzzle as plain JSON data. Rows and columns count from 0. */
export interface Puzzle {
  /** Cells along one side, 1 to 32. */
  size: number;
  /** Clues from left to right; 0 is no clue. */
  top?: number[];
  /** Clues from left to right; 0 is no clue. */
  bottom?: number[];
  /** Clues from top to bottom; 0 is no clue. */
  left?: number[];
  /** Clues from top to bottom; 0 is no clue. */
  right?: number[];
  /** Rows of given cells: 0 is empty and -1 a park. */
  givens?: number[][];
  /** Empty lots in each row and column. Heights then run from 1 to `size - parks`. */
  parks?: number;
  /** Both main diagonals hold every height once too. */
  diagonals?: boolean;
  /** Each box of this shape holds every height once too. */
  box?: [width: number, height: number];
  /** A clue is the sum of the heights seen, not their number. */
  sums?: boolean;
  /** Only the first row is completed, from the one clue on its left. */
  singleLine?: boolean;
  /** Rows of labels. Cells with equal labels are one region, which holds every height once too. */
  regions?: number[][];
  /** Rows of marks: 1 is a cell with an odd height, 2 one with an even height, and 0 any cell. */
  parity?: number[][];
  /** The heights in a cage add up to its sum, and none repeats. A park counts 0. */
  cages?: Cage[];
  /** Pairs of neighbouring cells, of which the first is the lower. A park counts 0. */
  signs?: [lower: Cell, higher: Cell][];
  /** What a clue tells. The default is `count`, and `sum` is the same as `sums: true`. */
  clueKind?: ClueKind;
  /** How the heights are shown. Grids always hold numbers. */
  symbols?: string[];
}

/** Rows of heights; -1 is a park and 0 an empty cell. */
export type Grid = number[][];

export type Side = 'top' | 'bottom' | 'left' | 'right';
export type Cell = { row: number; col: number };
export type Mark = { row: number; col: number; value: number };
export type Clue = { side: Side; index: number; value: number };
export type Cage = { cells: Cell[]; sum: number };
export type ClueKind = 'count' | 'sum' | 'product' | 'mixed' | 'hidden';
export type Level = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';

export const MAX_SIZE = 32;
export const EMPTY = 0;
export const PARK = -1;
export const SIDES: readonly Side[] = ['top', 'bottom', 'left', 'right'];
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert', 'extreme'];

export function tallestHeight(puzzle: Pick<Puzzle, 'size' | 'parks'>): number {
  return puzzle.size - (puzzle.parks ?? 0);
}

export function emptyGrid(size: number): Grid {
  return Array.from({ length: size }, () => new Array<number>(size).fill(EMPTY));
}

export function hasClues(puzzle: Puzzle): boolean {
  return SIDES.some((side) => puzzle[side]?.some(Boolean));
}

export function listClues(puzzle: Puzzle): Clue[] {
  return SIDES.flatMap((side) =>
    (puzzle[side] ?? []).flatMap((value, index) => (value === 0 ? [] : [{ side, index, value }])),
  );
}

export function listGivens(puzzle: Puzzle): Mark[] {
  return (puzzle.givens ?? []).flatMap((values, row) =>
    values.flatMap((value, col) => (value === EMPTY ? [] : [{ row, col, value }])),
  );
}
