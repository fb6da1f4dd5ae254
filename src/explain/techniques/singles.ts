// Exclusion and singles: each height stands exactly once in each house.

import { EMPTY } from '../../data/puzzle.ts';
import { capitalized, listInWords } from '../../language/en/names.ts';
import { hasAtMostOneBit, highestBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import { type Board, buildingRanks, rankOf } from '../../model/board.ts';
import { stripCells } from '../../model/geometry.ts';
import type { Deduction, Finder, Telling } from '../core/finder.ts';
import { ALL_RANKS, arePeers, copiesOf, type Notes, singleRanks } from '../core/notes.ts';
import type { Site } from '../core/sites.ts';
import { joinClauses, type Narrator } from '../telling/narrator.ts';

/** The cells that hold a rank for certain. Several parks to a house exclude nothing one by one, so they have none. */
function holdersOf({ masks, board }: Notes, rank: number): number[] {
  return copiesOf(board, rank) > 1 ? [] : [...masks.keys()].filter((cell) => masks[cell] === 1 << rank);
}

/** The ranks of which the `answered` cells of a house hold every copy. */
function ranksUsedUp({ board, masks }: Notes, answered: readonly number[]): number {
  const parks = answered.filter((cell) => masks[cell] === 1).length;
  const held = answered.reduce((all, cell) => all | masks[cell], 0);
  return parks < board.parks ? held & ~1 : held;
}

/** Why a cell has one candidate: the answers in its houses, and what earlier reasoning took. */
function tellNakedSingle(say: Narrator, cell: number, open: readonly number[]): string {
  const { board, notes } = say;
  let unexplained = lowBits(board.rankCount) & ~notes.masks[cell];
  const clauses: string[] = [];
  const explain = (place: string, ranks: number): void => {
    const heights = ranks & unexplained & buildingRanks(board);
    const names = listBits(heights).map((rank) => say.symbol(rank));
    if (heights !== (ranks & unexplained)) names.push(`its ${say.name(0)}`);
    if (names.length > 0) clauses.push(`${place} has ${listInWords(names)}`);
    unexplained &= ~ranks;
  };
  for (const house of board.geometry.housesOfCell[cell]) {
    const answered = say.atlas.houses[house].cells.filter((other) => !open.includes(other));
    explain(say.house(house), ranksUsedUp(notes, answered));
  }
  if (board.puzzle.singleLine) explain(`column ${cell + 1}`, ranksBelow(board, cell));
  const result = `${say.cell(cell)} is ${say.height(lowestBit(notes.masks[cell]))}`;
  if (clauses.length === 0) return `Only one candidate is left, so ${result}.`;
  if (unexplained)
    clauses.push(
      `${say.heights(unexplained)} ${hasAtMostOneBit(unexplained) ? 'has' : 'have'} been ruled out`,
    );
  return `${capitalized(joinClauses(clauses))}. Only one candidate is left, so ${result}.`;
}

/** The `open` cells have no answer written in them, even if their notes leave only one. */
export function nakedSingleAt(notes: Notes, cell: number, open: readonly number[]): Deduction {
  return {
    technique: 'naked-single',
    site: { house: notes.board.geometry.housesOfCell[cell][0], cells: [cell] },
    losses: [{ cell, ranks: 0 }],
    places: true,
    tell: (say) => ({
      where: `Look at ${say.cell(cell)}.`,
      idea: `Count the ${say.noun}s that ${say.cell(cell)} can still hold.`,
      text: tellNakedSingle(say, cell, open),
    }),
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
      tell: (say) => ({
        idea: say.isPark(rank)
          ? `${capitalized(say.house(site.house))} has no room for another park.`
          : `No ${say.noun} appears twice in a ${say.kind(site.house)}.`,
        text: `${capitalized(say.house(site.house))} has its ${say.name(rank)} in ${say.cells(holders)}, so ${say.losses(losses)}.`,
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

/** The ranks given in a column under the first row. */
function ranksBelow(board: Board, col: number): number {
  const givens = board.puzzle.givens?.slice(1).map((row) => row[col]) ?? [];
  return givens.reduce((all, value) => (value === EMPTY ? all : all | (1 << rankOf(board, value))), 0);
}

/** Rule 0 down the columns of a single-line puzzle, whose lower rows only forbid heights. */
export const columnExclusion: Finder = {
  id: 'exclusion',
  isStatic: true,
  sites: ({ board }) =>
    board.puzzle.singleLine ? board.candidates.map((_, cell) => ({ house: 0, cells: [cell] })) : [],
  find(notes, site) {
    const { board } = notes;
    const [cell] = site.cells;
    const column = stripCells(board.size, 'top', cell);
    const losses = notes.narrow(site.cells, () => ~ranksBelow(board, cell));
    return (
      losses && {
        technique: 'exclusion',
        site,
        losses,
        premises: () => [],
        tell: (say) => ({
          code: '0D',
          where: `Look at column ${cell + 1}.`,
          idea: 'No height appears twice in a column.',
          text: `Column ${cell + 1} already has ${say.heights(losses[0].ranks)}, so ${say.losses(losses)}.`,
          cells: column,
          focus: column.filter((_, row) => row > 0 && board.puzzle.givens?.[row][cell]),
        }),
      }
    );
  },
};

/** More cells than this to name are harder to follow than the notes. */
const MAX_CELLS_NAMED = 5;

/** The decided cells that keep a rank out of the `others`, as a player without notes sees it, and the cells they miss. */
function blockersOf(
  { board, notes }: Narrator,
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

function tellHiddenSingle(say: Narrator, { house, cells }: Site, rank: number, places: number[]): Telling {
  const idea = `Where in ${say.house(house)} can ${say.the(rank)} go?`;
  const needs = `${capitalized(say.house(house))} needs`;
  if (places.length > 1) {
    return {
      idea,
      text: `${needs} ${say.name(rank)}, and only ${say.cells(places)} can still be parks, so they are.`,
      focus: places,
    };
  }
  const others = cells.filter((cell) => cell !== places[0] && !hasAtMostOneBit(say.notes.masks[cell]));
  const { blockers, missed } = blockersOf(say, others, rank);
  const opening =
    missed.length > 0 ? `That is no longer a candidate in ${say.cells(missed, 'or')}, and the` : 'Its';
  const reason =
    blockers.length === 0
      ? ', and no other cell there can take it'
      : `. ${opening} other open ${others.length - missed.length > 1 ? 'cells are' : 'cell is'} ruled out by ${say.the(rank)} in ${say.cells(blockers, 'or')}`;
  return {
    idea,
    text: `${needs} ${say.a(rank)}${reason}, so ${say.cell(places[0])} is ${say.height(rank)}.`,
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
      technique: notes.board.geometry.houses[site.house].kind === 'box' ? 'box-single' : 'hidden-single',
      site,
      losses,
      places: true,
      premises: () =>
        site.cells.filter((cell) => !places.includes(cell)).map((cell) => ({ cell, ranks: bit })),
      tell: (say) => tellHiddenSingle(say, site, rank, places),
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
  sites: ({ board, houses }) => houses.filter(({ house }) => board.geometry.houses[house].kind !== 'box'),
  find: findHiddenSingle,
};

export const boxSingle: Finder = {
  id: 'box-single',
  sites: ({ board, houses }) => houses.filter(({ house }) => board.geometry.houses[house].kind === 'box'),
  find: findHiddenSingle,
};
