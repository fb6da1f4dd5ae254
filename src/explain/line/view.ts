// What a clue can and must see, by arguments that a player can check at a glance.
// A view is the candidates along a strip, nearest first.
import { MAX_SIZE } from '../../data/puzzle.ts';
import { highestBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import { ranksAbove } from '../core/notes.ts';

export type View = readonly number[];

/** A building that a bound counts, as one of this rank: the one at a position, or the one of that height. */
interface Witness {
  rank: number;
  at?: number;
}

interface Bound {
  /** Nearest first. */
  witnesses: Witness[];
  total: number;
}

/** For each position, the candidates that could be seen there, because nothing taller has to stand in front. */
export function showable(board: Board, view: View): number[] {
  const buildings = buildingRanks(board);
  const shown = [...view];
  let behind = 0;
  for (let at = view.length - 1; at >= 0; at--) {
    shown[at] &= buildings & ranksAbove(highestBit(buildings & ~behind) - 1);
    behind |= view[at];
  }
  let floor = -1;
  for (let at = 0; at < view.length; at++) {
    shown[at] &= ranksAbove(floor);
    floor = Math.max(floor, lowestBit(view[at]));
  }
  return shown;
}

/** The positions that are seen whichever candidate they take. */
export function surelySeen(board: Board, view: View): number[] {
  const buildings = buildingRanks(board);
  const positions: number[] = [];
  let ceiling = -1;
  for (let at = 0; at < view.length; at++) {
    if ((view[at] & ~buildings) === 0 && lowestBit(view[at]) >= ceiling) positions.push(at);
    ceiling = Math.max(ceiling, highestBit(view[at]));
  }
  return positions;
}

function bound({ weights }: Board, witnesses: Witness[]): Bound {
  return { witnesses, total: witnesses.reduce((sum, { rank }) => sum + weights[rank], 0) };
}

function byHeight(ranks: number): Witness[] {
  return listBits(ranks).map((rank) => ({ rank }));
}

/** The most that can be seen: each showable lot up to some point, and each showable height behind it. */
export function mostSeen(board: Board, view: View): Bound {
  const shown = showable(board, view);
  const weightAt = (at: number): number => (shown[at] ? board.weights[highestBit(shown[at])] : 0);
  let total = shown.reduce((sum, _, at) => sum + weightAt(at), 0);
  let best = { total, split: view.length, ranks: 0 };
  let ranks = 0;
  for (let split = view.length - 1; split >= 0; split--) {
    total -= weightAt(split);
    for (let fresh = shown[split] & ~ranks; fresh; fresh &= fresh - 1)
      total += board.weights[lowestBit(fresh)];
    ranks |= shown[split];
    if (total < best.total) best = { total, split, ranks };
  }
  const near = shown.flatMap((mask, at) => (mask && at < best.split ? [{ rank: highestBit(mask), at }] : []));
  return bound(board, [...near, ...byHeight(best.ranks)]);
}

/** The least that is seen: the lots that are always seen, and the other heights that nothing can hide. */
export function leastSeen(board: Board, view: View): Bound {
  const positions = surelySeen(board, view);
  let ranks = buildingRanks(board);
  let ceiling = 0;
  for (const mask of view) {
    ranks &= ~(mask & lowBits(ceiling));
    ceiling = Math.max(ceiling, highestBit(mask));
  }
  for (const at of positions) ranks &= ~view[at];
  const witnesses = [...positions.map((at) => ({ rank: lowestBit(view[at]), at })), ...byHeight(ranks)];
  return bound(
    board,
    witnesses.sort((a, b) => a.rank - b.rank),
  );
}

// The totals of those two alone. A search for a proof asks for little else, so these allocate nothing.

const floors = new Int32Array(MAX_SIZE);

export function mostTotal(board: Board, view: View): number {
  const { weights } = board;
  const buildings = buildingRanks(board);
  for (let at = 0, floor = -1; at < view.length; at++) {
    floors[at] = floor;
    floor = Math.max(floor, lowestBit(view[at]));
  }
  let byLots = 0;
  let change = 0;
  let bestChange = 0;
  for (let at = view.length - 1, behind = 0, ranks = 0; at >= 0; at--) {
    const shown =
      view[at] & buildings & ranksAbove(Math.max(floors[at], highestBit(buildings & ~behind) - 1));
    behind |= view[at];
    if (shown === 0) continue;
    byLots += weights[highestBit(shown)];
    change -= weights[highestBit(shown)];
    for (let fresh = shown & ~ranks; fresh; fresh &= fresh - 1) change += weights[lowestBit(fresh)];
    ranks |= shown;
    bestChange = Math.min(bestChange, change);
  }
  return byLots + bestChange;
}

export function leastTotal(board: Board, view: View): number {
  const buildings = buildingRanks(board);
  let ranks = buildings;
  let total = 0;
  for (let at = 0, ceiling = 0; at < view.length; at++) {
    const mask = view[at];
    const isSeen = (mask & ~buildings) === 0 && lowestBit(mask) >= ceiling;
    if (isSeen) total += board.weights[lowestBit(mask)];
    ranks &= ~(isSeen ? mask : mask & lowBits(ceiling));
    ceiling = Math.max(ceiling, highestBit(mask));
  }
  for (; ranks !== 0; ranks &= ranks - 1) total += board.weights[lowestBit(ranks)];
  return total;
}
