// Patterns that rest on the puzzle having one solution: a candidate goes if it would leave cells that could swap
// their heights with nothing to tell the two grids apart. Whether anything could is read from the compiled board.

import { bitCount, hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import { ALL_RANKS, type Loss, type Notes, singleRanks } from '../core/notes.ts';
import { peersOf } from './peers.ts';

/** How a rectangle is kept from holding only its pair. The roof is its corners with other candidates. */
export type WayOut =
  /** The roof is one cell. */
  | { kind: 'corner' }
  /** The roof has one other candidate, which one of its cells holds. */
  | { kind: 'extra'; rank: number }
  /** The roof's other candidates act as one cell, which makes a naked subset with `partners`. */
  | { kind: 'subset'; house: number; partners: number[]; ranks: number }
  /** In these houses, one rank of the pair has no place outside the rectangle. */
  | { kind: 'locked'; houses: number[]; rank: number };

export interface Rectangle {
  /** Round the rectangle, so that opposite corners are two apart. */
  corners: number[];
  pair: number;
  roof: number[];
}

export interface UniqueRectangle extends Rectangle {
  way: WayOut;
  losses: Loss[];
}

type Found = Pick<UniqueRectangle, 'way' | 'losses'>;

const MOST_PARTNERS = 3;

/** The cells that no clue looks at and no constraint holds, so that only houses and starting masks bind them. */
function unwatchedCells({ candidates, lines, constraints }: Board): boolean[] {
  const unwatched = candidates.map(() => true);
  for (const { cells } of [...lines, ...constraints]) for (const cell of cells) unwatched[cell] = false;
  return unwatched;
}

/** Whether every house keeps what it holds when the corners swap: it has as many on one diagonal as on the other. */
function isBalanced({ geometry: { housesOfCell } }: Board, [a, b, c, d]: readonly number[]): boolean {
  const housesOf = (one: number, other: number): string =>
    String([...housesOfCell[one], ...housesOfCell[other]].sort());
  return housesOf(a, c) === housesOf(b, d);
}

/** The rectangles with a pair in all four corners, and nothing else in the first. */
function* rectangles(notes: Notes): Generator<Rectangle> {
  const { board, masks } = notes;
  const { size, candidates, geometry } = board;
  const unwatched = unwatchedCells(board);
  for (const [first, pair] of masks.entries()) {
    if (bitCount(pair) !== 2 || pair & ~singleRanks(board)) continue;
    const fits = (cell: number): boolean =>
      unwatched[cell] && (masks[cell] & candidates[cell] & pair) === pair;
    if (!fits(first)) continue;
    const others = (house: number): number[] =>
      geometry.houses[house].cells.filter((cell) => cell !== first && fits(cell));
    for (const beside of others(Math.floor(first / size))) {
      for (const below of others(size + (first % size))) {
        const corners = [first, beside, below + beside - first, below];
        if (!fits(corners[2]) || !isBalanced(board, corners)) continue;
        yield { corners, pair, roof: corners.filter((cell) => masks[cell] !== pair) };
      }
    }
  }
}

function extrasOf({ masks }: Notes, { roof, pair }: Rectangle): number {
  return roof.reduce((all, cell) => all | masks[cell], 0) & ~pair;
}

function housesWith({ board }: Notes, [one, other]: readonly number[]): number[] {
  const { housesOfCell } = board.geometry;
  return housesOfCell[one].filter((house) => housesOfCell[other].includes(house));
}

function isLocked(notes: Notes, { corners }: Rectangle, house: number, rank: number): boolean {
  const places = notes.placesOf(notes.board.geometry.houses[house].cells, 1 << rank);
  return places.every((cell) => corners.includes(cell));
}

/** Type 1. */
function byCorner(_: Notes, { roof, pair }: Rectangle): Found | undefined {
  return roof.length === 1
    ? { way: { kind: 'corner' }, losses: [{ cell: roof[0], ranks: pair }] }
    : undefined;
}

/** Types 2 and 5. */
function byExtra(notes: Notes, rectangle: Rectangle): Found | undefined {
  const ranks = extrasOf(notes, rectangle);
  if (bitCount(ranks) !== 1 || ranks & ~singleRanks(notes.board)) return undefined;
  const rank = lowestBit(ranks);
  const victims = peersOf(notes.board.geometry).watchers(notes, rectangle.roof, rank);
  const losses = victims.map((cell) => ({ cell, ranks }));
  return losses.length > 0 ? { way: { kind: 'extra', rank }, losses } : undefined;
}

/** Type 4. */
function byLockedRoof(notes: Notes, rectangle: Rectangle): Found | undefined {
  const { roof, pair } = rectangle;
  for (const house of roof.length === 2 ? housesWith(notes, roof) : []) {
    const { cells } = notes.board.geometry.houses[house];
    const rank = listBits(pair).find((each) => notes.placesOf(cells, 1 << each).length === 2);
    if (rank === undefined) continue;
    const losses = roof.map((cell) => ({ cell, ranks: pair & ~(1 << rank) }));
    return { way: { kind: 'locked', houses: [house], rank }, losses };
  }
  return undefined;
}

/** The hidden rectangle, which takes in type 6. */
function byLockedCorner(notes: Notes, rectangle: Rectangle): Found | undefined {
  const { size } = notes.board;
  const cell = rectangle.corners[2];
  const houses = [Math.floor(cell / size), size + (cell % size)];
  const rank = listBits(rectangle.pair).find((each) =>
    houses.every((house) => isLocked(notes, rectangle, house, each)),
  );
  if (rank === undefined) return undefined;
  return { way: { kind: 'locked', houses, rank }, losses: [{ cell, ranks: rectangle.pair & ~(1 << rank) }] };
}

/** Type 3. */
function bySubset(notes: Notes, rectangle: Rectangle): Found | undefined {
  const { board, masks } = notes;
  const { roof, pair } = rectangle;
  for (const house of roof.length === 2 ? housesWith(notes, roof) : []) {
    const rest = board.geometry.houses[house].cells.filter((cell) => !roof.includes(cell));
    const open = rest.filter((cell) => !hasAtMostOneBit(masks[cell]) && (masks[cell] & pair) === 0);
    const grow = (from: number, partners: number[], ranks: number): Found | undefined => {
      if (bitCount(ranks) > MOST_PARTNERS + 1 || ranks & ~singleRanks(board)) return undefined;
      if (partners.length > 0 && bitCount(ranks) === partners.length + 1) {
        const losses = notes.narrow(rest, (at) => (partners.includes(rest[at]) ? ALL_RANKS : ~ranks));
        return losses && { way: { kind: 'subset', house, partners, ranks }, losses };
      }
      for (let at = from; at < open.length; at++) {
        const found = grow(at + 1, [...partners, open[at]], ranks | masks[open[at]]);
        if (found) return found;
      }
      return undefined;
    };
    const found = grow(0, [], extrasOf(notes, rectangle));
    if (found) return found;
  }
  return undefined;
}

/** The easiest way out of any rectangle. */
export function findUniqueRectangle(notes: Notes): UniqueRectangle | undefined {
  const all = [...rectangles(notes)];
  for (const wayOut of [byCorner, byExtra, byLockedRoof, byLockedCorner, bySubset]) {
    for (const rectangle of all) {
      const found = wayOut(notes, rectangle);
      if (found) return { ...rectangle, ...found };
    }
  }
  return undefined;
}

/**
 * BUG+1: the one candidate without which every open cell would have two, and each house two places for every rank
 * that it lacks. Then any solution would give a second, by taking the other candidate in each open cell.
 */
export function findBugPlusOne({ board, masks }: Notes): { cell: number; rank: number } | undefined {
  const open = [...masks.keys()].filter((cell) => !hasAtMostOneBit(masks[cell]));
  const [cell, ...more] = open.filter((each) => bitCount(masks[each]) > 2);
  if (cell === undefined || more.length > 0 || bitCount(masks[cell]) > 3) return undefined;
  const unwatched = unwatchedCells(board);
  const isFree = (each: number): boolean =>
    unwatched[each] && (masks[each] & ~(board.candidates[each] & singleRanks(board))) === 0;
  const isPairedWithout = (rank: number, cells: readonly number[]): boolean => {
    let [once, twice, more] = [0, 0, 0];
    for (const each of cells) {
      const mask = each === cell ? masks[each] & ~(1 << rank) : masks[each];
      if (hasAtMostOneBit(mask)) continue;
      more |= twice & mask;
      twice |= once & mask;
      once |= mask;
    }
    const isTaken = cells.some((each) => hasAtMostOneBit(masks[each]) && masks[each] & once);
    return once === twice && more === 0 && !isTaken;
  };
  const rank = listBits(masks[cell]).find((each) =>
    board.geometry.houses.every(({ cells }) => isPairedWithout(each, cells)),
  );
  return rank !== undefined && open.every(isFree) ? { cell, rank } : undefined;
}
