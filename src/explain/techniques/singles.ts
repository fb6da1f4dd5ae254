// Exclusion and singles: each height stands exactly once in each house.

import type { Reason } from '../../language/shapes.ts';
import { hasAtMostOneBit, highestBit, lowBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Deduction, Finder, Telling } from '../core/finder.ts';
import { ALL_RANKS, arePeers, copiesOf, masksOfGrid, type Notes, singleRanks } from '../core/notes.ts';
import { housesInSight, isBlock, type Site } from '../core/sites.ts';
import type { Scene } from '../telling/scene.ts';

/** The cells that hold a rank for certain. Several parks to a house exclude nothing one by one, so they have none. */
function holdersOf({ masks, board }: Notes, rank: number): number[] {
  return copiesOf(board, rank) > 1 ? [] : [...masks.keys()].filter((cell) => masks[cell] === 1 << rank);
}

/** The ranks that a row, a column or another house has no more room for. Only `answers` count. */
export function ranksUsedUp(board: Board, answers: readonly number[]): number {
  const parks = answers.filter((mask) => mask === 1).length;
  const held = answers.reduce((all, mask) => all | mask, 0);
  return parks < board.parks ? held & ~1 : held;
}

/** Why a cell has one candidate: the answers in its houses, and what earlier reasoning took. */
function nakedSingleReason(see: Scene, cell: number, open: readonly number[]): Reason {
  const { board, notes } = see;
  const givens = masksOfGrid(board);
  const answerIn = (other: number): number =>
    open.includes(other) ? 0 : (notes.masks[other] ?? givens[other]);
  let unexplained = lowBits(board.rankCount) & ~notes.masks[cell];
  const taken = housesInSight(board, cell).flatMap((house) => {
    const ranks = ranksUsedUp(board, house.cells.map(answerIn)) & unexplained;
    unexplained &= ~ranks;
    return ranks ? { house, values: see.values(ranks) } : [];
  });
  const value = see.value(lowestBit(notes.masks[cell]));
  return { kind: 'nakedSingle', cell: see.cellOf(cell), value, taken, ruledOut: see.values(unexplained) };
}

/** The `open` cells have no answer written in them, even if their notes leave only one. */
export function nakedSingleAt(notes: Notes, cell: number, open: readonly number[]): Deduction {
  return {
    technique: 'naked-single',
    site: { house: notes.board.geometry.housesOfCell[cell][0], cells: [cell] },
    losses: [{ cell, ranks: 0 }],
    places: true,
    tell: (see) => ({ reason: nakedSingleReason(see, cell, open) }),
  };
}

/** Rule 0 for one rank, if the house has all its copies and other cells, of the `targets`, still hold it. */
export function exclusionOf(
  notes: Notes,
  site: Site,
  rank: number,
  targets: readonly number[] = site.cells,
): Deduction | undefined {
  const bit = 1 << rank;
  const copies = copiesOf(notes.board, rank);
  const decided = site.cells.filter((cell) => notes.masks[cell] === bit);
  // Too many copies are a contradiction, which shows when one of the targets loses its last candidate.
  const holders = decided
    .sort((a, b) => Number(targets.includes(a)) - Number(targets.includes(b)))
    .slice(0, copies);
  if (holders.length < copies) return undefined;
  const losses = notes.narrow(targets, (at) => (holders.includes(targets[at]) ? ALL_RANKS : ~bit));
  return (
    losses && {
      technique: 'exclusion',
      site,
      losses,
      premises: () => holders.map((cell) => ({ cell, ranks: ~bit })),
      tell: (see) => ({
        reason: {
          kind: 'exclusion',
          house: see.houseOf(site.house),
          value: see.value(rank),
          holders: see.cellsOf(holders),
        },
        focus: holders,
      }),
    }
  );
}

export const exclusion: Finder = {
  id: 'exclusion',
  sites: ({ houses }) => houses,
  find(notes, site) {
    let decided = 0;
    let spare = 0;
    for (const cell of site.cells) {
      const mask = notes.masks[cell];
      if (hasAtMostOneBit(mask) && (decided & mask) === 0) decided |= mask;
      else spare |= mask;
    }
    // From the top down, because a park may be decided and yet exclude nothing.
    return decided & spare ? exclusionOf(notes, site, highestBit(decided & spare)) : undefined;
  },
};

/** More cells than this to name are harder to follow than the notes. */
const MAX_CELLS_NAMED = 5;

/** The decided cells that keep a rank out of the `others`, as a player without notes sees it, and the cells they miss. */
function blockersOf(
  { board, notes }: Scene,
  others: readonly number[],
  rank: number,
): { blockers: number[]; missed: number[] } {
  const holders = holdersOf(notes, rank);
  const blockers: number[] = [];
  const missed: number[] = [];
  for (const cell of others) {
    const blocker = [...blockers, ...holders].find((holder) => arePeers(board, holder, cell));
    if (blocker === undefined) missed.push(cell);
    else if (!blockers.includes(blocker)) blockers.push(blocker);
  }
  return blockers.length + missed.length <= MAX_CELLS_NAMED
    ? { blockers, missed }
    : { blockers: [], missed: [] };
}

function tellHiddenSingle(see: Scene, { house, cells }: Site, rank: number, places: number[]): Telling {
  const others = cells.filter((cell) => !places.includes(cell) && !hasAtMostOneBit(see.notes.masks[cell]));
  const { blockers, missed } = blockersOf(see, others, rank);
  return {
    reason: {
      kind: 'hiddenSingle',
      house: see.houseOf(house),
      value: see.value(rank),
      places: see.cellsOf(places),
      blockers: see.cellsOf(blockers),
      blocked: others.length - missed.length,
      missed: see.cellsOf(missed),
    },
    focus: [...places, ...blockers],
  };
}

/** Rule 6 for one rank, if it has only as many places as the house needs, and one of them is still open. */
export function hiddenSingleOf(notes: Notes, site: Site, rank: number): Deduction | undefined {
  const bit = 1 << rank;
  const places = notes.placesOf(site.cells, bit);
  if (places.length !== copiesOf(notes.board, rank)) return undefined;
  const losses = notes.narrow(places, () => bit);
  return (
    losses && {
      technique: isBlock(notes.board, site.house) ? 'box-single' : 'hidden-single',
      site,
      losses,
      places: true,
      premises: () =>
        site.cells.filter((cell) => !places.includes(cell)).map((cell) => ({ cell, ranks: bit })),
      tell: (see) => tellHiddenSingle(see, site, rank, places),
    }
  );
}

function findHiddenSingle(notes: Notes, site: Site): Deduction | undefined {
  let once = 0;
  let twice = 0;
  let open = 0;
  for (const cell of site.cells) {
    const mask = notes.masks[cell];
    twice |= once & mask;
    once |= mask;
    if (!hasAtMostOneBit(mask)) open |= mask;
  }
  const lone = open & ~twice & singleRanks(notes.board);
  if (lone) return hiddenSingleOf(notes, site, highestBit(lone));
  return notes.board.parks > 1 ? hiddenSingleOf(notes, site, 0) : undefined;
}

export const hiddenSingle: Finder = {
  id: 'hidden-single',
  sites: ({ board, houses }) => houses.filter(({ house }) => !isBlock(board, house)),
  find: findHiddenSingle,
};

export const boxSingle: Finder = {
  id: 'box-single',
  sites: ({ board, houses }) => houses.filter(({ house }) => isBlock(board, house)),
  find: findHiddenSingle,
};
