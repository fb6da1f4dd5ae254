// What rules compile to when houses and starting candidates will not do. Here a park has height 0.

/** The state from which nothing is accepted. */
export const FAILED = -1;

export const REFUTED = -1;

/**
 * A quick, inexact filter, for boards without parks. `masks` has each cell's candidates, with bit h - 1 for height h.
 * It writes to `kept`, by position in `cells`, those that it cannot rule out. It returns heights that the open cells
 * among them must hold, or `REFUTED`. Once all are decided, it must refute whatever the automaton refuses.
 */
export type Sieve = (cells: readonly number[], masks: Int32Array, kept: Int32Array) => number;

/** Reads the heights of some cells in order, and accepts or refuses them. States are numbers, as it pleases. */
export interface Automaton {
  /** On as many cells and with the same heights, automata with equal keys must accept the same. */
  key: string;
  start: number;
  next(state: number, height: number, position: number): number;
  accepts(state: number): boolean;
  /** Plain search uses this in place of the exact filter. */
  sieve?: Sieve;
}

/** An automaton and the cells that it reads, each numbered `row * size + col`. */
export interface Condition {
  cells: readonly number[];
  automaton: Automaton;
}

/** How a clue is read off its line, from the clue inward. It never hears of parks. */
export interface ClueReader {
  /** The largest clue, where heights run up to `tallest`. */
  largest(tallest: number): number;
  /** The clues that these buildings meet: usually one. It is the plain twin of the automaton below. */
  readings(heights: readonly number[]): number[];
  /**
   * The automaton's state is what the clue is still `owed`, and starts as the clue itself. This gives the state
   * after one more building, or `FAILED`. `tallestSoFar` is 0 for the first.
   */
  add(owed: number, height: number, tallestSoFar: number, tallest: number): number;
  meets(owed: number): boolean;
  /** Only if the clue is a total of one weight for each building seen. The fast paths need that. */
  weightOf?(height: number): number;
}

/** The buildings of a line that no earlier one hides. */
export function seenHeights(heights: readonly number[]): number[] {
  const seen: number[] = [];
  for (const height of heights) if (height > (seen.at(-1) ?? 0)) seen.push(height);
  return seen;
}

export function totalReader(weightOf: (height: number) => number): ClueReader {
  return {
    largest(tallest) {
      let total = 0;
      for (let height = 1; height <= tallest; height++) total += weightOf(height);
      return total;
    },
    readings: (heights) => [seenHeights(heights).reduce((total, height) => total + weightOf(height), 0)],
    add: (owed, height, tallestSoFar) =>
      height > tallestSoFar ? Math.max(FAILED, owed - weightOf(height)) : owed,
    meets: (owed) => owed === 0,
    weightOf,
  };
}

/** The usual clue: how many buildings are seen. */
export const COUNTING: ClueReader = totalReader(() => 1);
