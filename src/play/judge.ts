// What the rules alone say about a position, without solving anything.
import { type Cell, type Clue, EMPTY, listClues, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { clueOf, stripValues } from '../model/sight.ts';
import { verify } from '../model/verify.ts';
import { type Game, type Position, positionOf } from './game.ts';

/** `revealed` is a full grid that the player was shown. */
export type Outcome = 'open' | 'solved' | 'revealed';

export type ClueState = 'met' | 'broken' | 'open';

export function outcomeOf(game: Game): Outcome {
  if (!verify(game.puzzle, positionOf(game).grid).valid) return 'open';
  return game.moves[game.cursor - 1]?.kind === 'solution' ? 'revealed' : 'solved';
}

/** The cells that repeat a height in a house. */
export function clashesOf({ puzzle, grid }: Position): Cell[] {
  return verify(puzzle, grid).violations.flatMap(({ rule, cells }) => (rule === 'repeat' ? cells : []));
}

/** Judges a clue by the unbroken run of answers next to it. */
export function clueState(puzzle: Puzzle, strip: number[], clue: number): ClueState {
  const tallest = tallestHeight(puzzle);
  const run = strip.includes(EMPTY) ? strip.slice(0, strip.indexOf(EMPTY)) : strip;
  const shown = clueOf(run, puzzle);
  if (run.includes(tallest) || run.length === strip.length) return shown === clue ? 'met' : 'broken';
  // Beyond the run the tallest is always seen, and at best a staircase that leads up to it.
  const steps = Math.min(strip.length - run.length, tallest - Math.max(0, ...run));
  const staircase = Array.from({ length: steps }, (_, at) => tallest - steps + 1 + at);
  const least = shown + clueOf([tallest], puzzle);
  const most = shown + clueOf(staircase, puzzle);
  return clue < least || clue > most ? 'broken' : 'open';
}

export function judgeClues({ puzzle, grid }: Position): Record<ClueState, Clue[]> {
  const clues: Record<ClueState, Clue[]> = { met: [], broken: [], open: [] };
  for (const clue of listClues(puzzle)) {
    clues[clueState(puzzle, stripValues(grid, clue.side, clue.index), clue.value)].push(clue);
  }
  return clues;
}
