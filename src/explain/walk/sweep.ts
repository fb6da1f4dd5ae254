// Routine singles, in the order in which a player would see them.
import { isBlock } from '../core/sites.ts';
import type { Pad, Single } from './pad.ts';

/** More are hard to keep one's place in. */
const MOST_IN_A_SWEEP = 8;

/** Lower for a single that is easier to spot, and for one that carries on from the last. */
function troubleOf(pad: Pad, single: Single, last: Single | undefined): number {
  const { board } = pad;
  const { houses, housesOfCell } = board.geometry;
  const { cell, rank, house } = single;
  const openIn = (each: number): number => houses[each].cells.filter((other) => !pad.isWritten[other]).length;
  const turn = last && (last.house === undefined) !== (house === undefined) ? 2 : 0;
  if (house !== undefined)
    return (isBlock(board, house) ? 2.5 : 5) + turn - (rank === last?.rank ? 1 : 0) - rank / board.size;
  const isNear = last && housesOfCell[cell].some((each) => housesOfCell[last.cell].includes(each));
  return Math.min(...housesOfCell[cell].map(openIn)) + turn - (isNear ? 0.5 : 0);
}

/** The next singles, each found once those before it are written in. */
export function sweepOf(start: Pad, most: number = MOST_IN_A_SWEEP): Single[] {
  const pad = start.copy();
  const sweep: Single[] = [];
  // A short remainder is not left for a move of its own.
  const isNearEnd = (): boolean => most > 1 && pad.copy().fillSingles() <= 2;
  for (
    let singles = pad.singles();
    singles.length > 0 && (sweep.length < most || isNearEnd());
    singles = pad.singles()
  ) {
    const troubles = singles.map((single) => troubleOf(pad, single, sweep.at(-1)));
    const easiest = singles[troubles.indexOf(Math.min(...troubles))];
    sweep.push(easiest);
    pad.write(easiest);
  }
  return sweep;
}
