// What rules compile to when houses and starting candidates will not do. Here a park has height 0.

/** The state from which nothing is accepted. */
export const FAILED = -1;

/** Reads the heights of some cells in order, and accepts or refuses them. States are numbers, as it pleases. */
export interface Automaton {
  /** On as many cells and with the same heights, automata with equal keys must accept the same. */
  key: string;
  start: number;
  next(state: number, height: number, position: number): number;
  accepts(state: number): boolean;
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
