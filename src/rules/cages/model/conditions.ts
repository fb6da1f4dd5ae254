import { type Puzzle, tallestHeight } from '../../../data/puzzle.ts';
import { type Automaton, type Condition, FAILED } from '../../../model/automaton.ts';

/** An automaton that remembers which heights it has read needs a state for each set of them. */
const MOST_SETS = 5000;

/** Heights that add up to `sum`. Its state is what is left of that. */
export function addingUpTo(sum: number): Automaton {
  return {
    key: `sum ${sum}`,
    start: sum,
    next: (left, height) => Math.max(FAILED, left - height),
    accepts: (left) => left === 0,
  };
}

/** Different heights that add up to `sum`. Its state is 2³² times their total so far, plus their set. */
function differentAddingUpTo(sum: number): Automaton {
  const totalOf = (state: number): number => Math.floor(state / 2 ** 32);
  return {
    key: `cage ${sum}`,
    start: 0,
    next(state, height) {
      if (height === 0) return state;
      const isUsed = (state >>> (height - 1)) & 1;
      return isUsed || totalOf(state) + height > sum ? FAILED : state + height * 2 ** 32 + 2 ** (height - 1);
    },
    accepts: (state) => totalOf(state) === sum,
  };
}

/** Its state is how often it has read the height. */
function atMostOnce(watched: number): Automaton {
  return {
    key: `once ${watched}`,
    start: 0,
    next: (times, height) => (height !== watched ? times : times === 0 ? 1 : FAILED),
    accepts: () => true,
  };
}

/** How many sets have at most `most` of so many heights. */
function countSets(heights: number, most: number): number {
  let sets = 1;
  for (let members = 1, ways = 1; members <= Math.min(most, heights); members++) {
    ways = (ways * (heights - members + 1)) / members;
    sets += ways;
  }
  return sets;
}

/** One exact condition if that is small, else the sum and each height's own. */
export function cageConditions(cells: readonly number[], sum: number, puzzle: Puzzle): Condition[] {
  const tallest = tallestHeight(puzzle);
  const mostCells = tallest + puzzle.size * (puzzle.size - tallest);
  if (cells.length > mostCells || sum > (tallest * (tallest + 1)) / 2) {
    return [{ cells, automaton: addingUpTo(FAILED) }];
  }
  if (countSets(tallest, cells.length) <= MOST_SETS) return [{ cells, automaton: differentAddingUpTo(sum) }];
  const heights = Array.from({ length: tallest }, (_, at) => at + 1);
  return [addingUpTo(sum), ...heights.map(atMostOnce)].map((automaton) => ({ cells, automaton }));
}
