// What the rules alone say about a position, without solving anything.
import { type Cell, type Clue, EMPTY, listClues, PARK, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { FAILED } from '../model/automaton.ts';
import { brokenMarkings } from '../model/markings.ts';
import { clueReaderOf } from '../model/rules.ts';
import { readingsOf, stripValues } from '../model/sight.ts';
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

/** The filled cells of the cages and other markings that are broken. */
export function breachesOf({ puzzle, grid }: Position): Cell[] {
  const cells = brokenMarkings(puzzle, grid).flatMap((marking) => marking.cells);
  return cells.filter(({ row, col }) => grid[row][col] !== EMPTY);
}

/** A clue that has more ways to go on than this is left open: judging must keep up with typing. */
const MOST_STATES = 2000;

/**
 * Judges a clue by the unbroken run of answers next to it. Its reader is led through the run, and then through
 * every way in which the unused heights could follow, as if each could come more than once.
 */
export function clueState(puzzle: Puzzle, strip: number[], clue: number): ClueState {
  if (!strip.includes(EMPTY)) return readingsOf(strip, puzzle).includes(clue) ? 'met' : 'broken';
  const reader = clueReaderOf(puzzle);
  const tallest = tallestHeight(puzzle);
  type State = readonly [owed: number, tallestSoFar: number];
  const after = ([owed, top]: State, height: number): State => [
    owed === FAILED ? FAILED : reader.add(owed, height, top, tallest),
    Math.max(top, height),
  ];
  const run = strip.slice(0, strip.indexOf(EMPTY)).filter((value) => value !== PARK);
  const unused = valuesOf(puzzle).filter((value) => value !== PARK && !run.includes(value));
  const waiting = [run.reduce(after, [clue, 0])];
  const known = new Set<string>();
  let [canMeet, isInDoubt] = [false, false];
  for (let state = waiting.pop(); state; state = waiting.pop()) {
    if (known.has(String(state))) continue;
    known.add(String(state));
    const [owed, top] = state;
    const meets = owed !== FAILED && reader.meets(owed);
    canMeet ||= meets && top === tallest;
    isInDoubt ||= !meets;
    if ((canMeet && isInDoubt) || known.size > MOST_STATES) return 'open';
    for (const height of unused) if (owed !== FAILED && height !== top) waiting.push(after(state, height));
  }
  return canMeet ? 'met' : 'broken';
}

export function judgeClues({ puzzle, grid }: Position): Record<ClueState, Clue[]> {
  const clues: Record<ClueState, Clue[]> = { met: [], broken: [], open: [] };
  for (const clue of listClues(puzzle)) {
    clues[clueState(puzzle, stripValues(grid, clue.side, clue.index), clue.value)].push(clue);
  }
  return clues;
}
