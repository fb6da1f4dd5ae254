// Fresh boards with all clues and one solution. They depend on the seed alone, and not on how the engine searches.
import type { Grid, Puzzle } from '../src/index.ts';
import { compile } from '../src/model/board.ts';
import { Budget } from '../src/model/budget.ts';
import { Random } from '../src/model/random.ts';
import { learnedFillings } from '../src/sat/search.ts';
import { largePuzzle } from '../test/support/large-puzzles.ts';

/** Takes givens from a full grid in random order, where the solution stays unique, until `givenPercent` are left. */
export function uniqueBoard(size: number, givenPercent: number, seed: string): Puzzle & { solution: Grid } {
  const random = new Random(`${seed} ${size}`);
  const puzzle = largePuzzle({ size }, { cluePercent: 100, givenPercent: 100 }, random);
  const givens = puzzle.givens as Grid;
  const solution = structuredClone(givens);
  let left = size * size;
  for (const cell of random.shuffled([...Array(left).keys()])) {
    if (100 * left <= givenPercent * size * size) break;
    const [row, col] = [Math.floor(cell / size), cell % size];
    givens[row][col] = 0;
    const board = compile(puzzle);
    const candidates = Array.from(board.candidates).with(
      cell,
      board.candidates[cell] & ~(1 << (solution[row][col] - 1)),
    );
    const [other] = learnedFillings({ ...board, candidates }, new Budget());
    if (other) givens[row][col] = solution[row][col];
    else left--;
  }
  return { ...puzzle, solution };
}
