// The three ways in which notes can be seen to have no solution.
import { highestBit, lowBits } from '../../model/bits.ts';
import { analyseLine } from '../line/analysis.ts';
import type { Notes } from './notes.ts';

export type Conflict =
  | { kind: 'empty'; cell: number }
  | { kind: 'no-place'; house: number; rank: number }
  | { kind: 'dead-line'; house: number };

/** `held` is the union of the house's candidates. */
export function missingRank(notes: Notes, house: number, held: number): Conflict | undefined {
  const { rankCount, parks, geometry } = notes.board;
  const missing = lowBits(rankCount) & ~held;
  if (missing) return { kind: 'no-place', house, rank: highestBit(missing) };
  const isShortOfParks = parks > 1 && notes.placesOf(geometry.houses[house].cells, 1).length < parks;
  return isShortOfParks ? { kind: 'no-place', house, rank: 0 } : undefined;
}

/** An empty cell, or a height with no place. */
export function plainConflict(notes: Notes): Conflict | undefined {
  const { masks, board } = notes;
  if (masks.includes(0)) return { kind: 'empty', cell: masks.indexOf(0) };
  for (const [house, { cells }] of board.geometry.houses.entries()) {
    const held = cells.reduce((all, cell) => all | masks[cell], 0);
    const conflict = missingRank(notes, house, held);
    if (conflict) return conflict;
  }
  return undefined;
}

export function deadLine({ board, masks }: Notes): Conflict | undefined {
  const line = board.lines.find((each) => analyseLine(board, each, masks).count === 0);
  return line && { kind: 'dead-line', house: line.house };
}
