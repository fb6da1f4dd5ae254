// The ways in which notes can be seen to have no solution.

import { highestBit, lowBits } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import { analyseLine } from '../line/analysis.ts';
import { keptByMarking, type MarkingSite } from './markings.ts';
import type { Notes } from './notes.ts';
import type { Atlas } from './sites.ts';

export type Conflict =
  | { kind: 'empty'; cell: number }
  | { kind: 'no-place'; house: number; rank: number }
  | { kind: 'dead-line'; line: SightLine }
  | { kind: 'broken'; site: MarkingSite };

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

/** A line that cannot meet its clues, or a marking that cannot be met. */
export function unmetDemand({ board, lines, markings }: Atlas, masks: Int32Array): Conflict | undefined {
  const line = lines.find((each) => analyseLine(board, each, masks).count === 0);
  if (line) return { kind: 'dead-line', line };
  const site = markings.find((each) => !keptByMarking(each, masks));
  return site && { kind: 'broken', site };
}

/** The cells whose notes show a conflict. */
export function cellsOfConflict({ houses }: Atlas, conflict: Conflict): readonly number[] {
  if (conflict.kind === 'empty') return [conflict.cell];
  if (conflict.kind === 'no-place') return houses[conflict.house].cells;
  return conflict.kind === 'broken' ? conflict.site.cells : conflict.line.cells;
}
