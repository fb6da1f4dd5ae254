// Exclusion and singles: each height stands exactly once in each house.
import { hasAtMostOneBit, highestBit, lowestBit } from '../../model/bits.ts';
import { rankOf } from '../../model/board.ts';
import { stripCells } from '../../model/geometry.ts';
import { EMPTY } from '../../model/puzzle.ts';
import { ALL_RANKS, copiesOf, type Notes, singleRanks } from '../core/notes.ts';
import type { Finding, Rule, Site } from '../core/rule.ts';
import { capitalized, inWords } from '../telling/narrator.ts';

export function nakedSingleAt(notes: Notes, cell: number): Finding {
  return {
    technique: 'naked-single',
    site: { house: notes.board.geometry.housesOfCell[cell][0], cells: [cell] },
    losses: [{ cell, ranks: 0 }],
    places: true,
    tell: (say) => {
      const height = say.height(lowestBit(say.notes.masks[cell]));
      return {
        where: `Look at ${say.cell(cell)}.`,
        idea: `Count the ${say.noun}s that ${say.cell(cell)} can still hold.`,
        text: `Every other ${say.noun} is ruled out for ${say.cell(cell)}, so it is ${height}.`,
      };
    },
  };
}

/** Rule 0 for one rank, if the house has all its copies and other cells still hold it. */
export function exclusionOf(notes: Notes, site: Site, rank: number): Finding | undefined {
  const bit = 1 << rank;
  const copies = copiesOf(notes.board, rank);
  const holders = site.cells.filter((cell) => notes.masks[cell] === bit).slice(0, copies);
  if (holders.length < copies) return undefined;
  const losses = notes.narrow(site.cells, (at) => (holders.includes(site.cells[at]) ? ALL_RANKS : ~bit));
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

export const exclusion: Rule = {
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

/** Rule 0 down the columns of a single-line puzzle, whose lower rows only forbid heights. */
export const columnExclusion: Rule = {
  id: 'exclusion',
  isStatic: true,
  sites: ({ board }) =>
    board.puzzle.singleLine ? board.candidates.map((_, cell) => ({ house: 0, cells: [cell] })) : [],
  find(notes, site) {
    const { board } = notes;
    const [cell] = site.cells;
    const column = stripCells(board.size, 'top', cell);
    const given = column.map((_, row) => (row === 0 ? EMPTY : (board.puzzle.givens?.[row][cell] ?? EMPTY)));
    const taken = given.reduce(
      (all, value) => (value === EMPTY ? all : all | (1 << rankOf(board, value))),
      0,
    );
    const losses = notes.narrow(site.cells, () => ~taken);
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
          focus: column.filter((_, row) => given[row] !== EMPTY),
        }),
      }
    );
  },
};

/** Rule 6 for one rank, if it has only as many places as the house needs, and one of them is still open. */
export function hiddenSingleOf(notes: Notes, site: Site, rank: number): Finding | undefined {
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
      tell: (say) => {
        const house = say.house(site.house);
        return {
          idea: `Where in ${house} can ${say.the(rank)} go?`,
          text:
            places.length > 1
              ? `${capitalized(house)} needs ${inWords(places.length)} parks, and only ${say.cells(places)} can still be parks, so they are.`
              : `${capitalized(house)} needs ${say.a(rank)}, and no other cell there can take it, so ${say.cell(places[0])} is ${say.height(rank)}.`,
          focus: places,
        };
      },
    }
  );
}

function findHiddenSingle(notes: Notes, site: Site): Finding | undefined {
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

export const hiddenSingle: Rule = {
  id: 'hidden-single',
  sites: ({ board, houses }) => houses.filter(({ house }) => board.geometry.houses[house].kind !== 'box'),
  find: findHiddenSingle,
};

export const boxSingle: Rule = {
  id: 'box-single',
  sites: ({ board, houses }) => houses.filter(({ house }) => board.geometry.houses[house].kind === 'box'),
  find: findHiddenSingle,
};
