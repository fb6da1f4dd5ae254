import { type Puzzle, tallestHeight } from '../../../data/puzzle.ts';
import { type Automaton, type Condition, FAILED } from '../../../model/automaton.ts';
import { boundsSieve, combinationSieve, combinations } from './sieves.ts';

/** An automaton that remembers which heights it has read needs a state for each set of them. */
const MOST_SETS = 5000;

/** Heights that add up to `sum`. Its state is what is left of that. */
export function addingUpTo(sum: number): Automaton {
  return {
    key: `sum ${sum}`,
    start: sum,
    next: (left, height) => Math.max(FAILED, left - height),
    accepts: (left) => left === 0,
    sieve: boundsSieve(sum),
  };
}

/** Different heights that add up to `sum`. Its state is 2³² times their total so far, plus their set. */
function differentAddingUpTo(sum: number, count: number, tallest: number): Automaton {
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
    sieve: combinationSieve(combinations(count, sum, tallest)),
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

function automataFor(count: number, sum: number, tallest: number): Automaton[] {
  if (countSets(tallest, count) <= MOST_SETS) return [differentAddingUpTo(sum, count, tallest)];
  return [addingUpTo(sum), ...Array.from({ length: tallest }, (_, at) => atMostOnce(at + 1))];
}

const MOST_KNOWN = 5000;
const known = new Map<number, Automaton[]>();

/** One exact condition if that is small, else the sum and each height's own. */
export function cageConditions(cells: readonly number[], sum: number, puzzle: Puzzle): Condition[] {
  const tallest = tallestHeight(puzzle);
  const mostCells = tallest + puzzle.size * (puzzle.size - tallest);
  if (cells.length > mostCells || sum < 0 || sum > (tallest * (tallest + 1)) / 2) {
    return [{ cells, automaton: addingUpTo(FAILED) }];
  }
  const key = (cells.length * 1024 + sum) * 64 + tallest;
  let automata = known.get(key);
  if (!automata) {
    if (known.size === MOST_KNOWN) known.clear();
    automata = automataFor(cells.length, sum, tallest);
    known.set(key, automata);
  }
  return automata.map((automaton) => ({ cells, automaton }));
}
