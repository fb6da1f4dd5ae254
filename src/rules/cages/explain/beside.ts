// What a cage and the houses that it lies in say of each other.
import type { Deduction, Finder } from '../../../explain/core/finder.ts';
import { ALL_RANKS, type Loss, type Notes, singleRanks } from '../../../explain/core/notes.ts';
import { type Atlas, type Site, WHOLE_GRID } from '../../../explain/core/sites.ts';
import { peersOf } from '../../../explain/patterns/peers.ts';
import { elsewhere } from '../../../explain/techniques/intersections.ts';
import { hasAtMostOneBit, listBits } from '../../../model/bits.ts';
import { buildingRanks } from '../../../model/board.ts';
import { type Cage, cagesOf, combinationsOf, listingOf, unionOf } from './cage.ts';

/** A cage, and a house that has several of its cells. */
interface Overlap extends Site {
  cage: Cage;
  other: number;
}

/** A height that every set has stands in the cage, so a cell that sees all its places there loses it. */
export const cagePointing: Finder<Cage> = {
  id: 'cage-pointing',
  sites: cagesOf,
  find(notes, cage) {
    const combinations = combinationsOf(notes, cage);
    if (!combinations) return undefined;
    const sure = combinations.sets.reduce((all, set) => all & set, singleRanks(notes.board));
    for (const rank of listBits(sure)) {
      const places = notes.placesOf(combinations.cells, 1 << rank);
      const peers = peersOf(notes.board.geometry);
      if (peers.watchers(notes, places, rank).length === 0) continue;
      // Heights with the same places are told together.
      const alike = listBits(sure).filter(
        (each) => String(notes.placesOf(combinations.cells, 1 << each)) === String(places),
      );
      const ranks = unionOf(alike.map((each) => 1 << each));
      const victims = new Set(alike.flatMap((each) => peers.watchers(notes, places, each)));
      const listing = listingOf(notes, cage, combinations);
      return {
        technique: 'cage-pointing',
        site: cage,
        losses: [...victims]
          .sort((a, b) => a - b)
          .map((cell) => ({ cell, ranks: ranks & notes.masks[cell] })),
        premises: () => [
          ...listing.premises(),
          ...combinations.cells.filter((cell) => !places.includes(cell)).map((cell) => ({ cell, ranks })),
        ],
        tell: (see, losses) => ({
          reason: {
            kind: 'cagePointing',
            ...listing.facts(see),
            places: see.cellsOf(places),
          },
          cells: [...new Set([...cage.cells, ...losses.map(({ cell }) => cell)])],
          focus: places,
        }),
      };
    }
    return undefined;
  },
};

function overlaps(atlas: Atlas): Overlap[] {
  const { housesOfCell } = atlas.board.geometry;
  return cagesOf(atlas).flatMap((cage) => {
    const houses = cage.cells.flatMap((cell) => housesOfCell[cell]);
    const shared = new Set(houses.filter((house, at) => houses.indexOf(house) < at));
    return [...shared].map((other) => ({ house: WHOLE_GRID, cells: cage.cells, cage, other }));
  });
}

/** If a house has a height only in a cage, the cage's other cells lose it, and so do the sets without it. */
function findClaiming(notes: Notes, site: Overlap): Deduction | undefined {
  const { board, masks } = notes;
  const { cage, other: house } = site;
  const { cells } = board.geometry.houses[house];
  let [inside, outside] = [0, 0];
  for (const cell of cells) {
    if (cage.cells.includes(cell) && !hasAtMostOneBit(masks[cell])) inside |= masks[cell];
    else outside |= masks[cell];
  }
  for (const rank of listBits(inside & ~outside & buildingRanks(board))) {
    const bit = 1 << rank;
    const repeats = notes.narrow(cage.cells, (at) => (cells.includes(cage.cells[at]) ? ALL_RANKS : ~bit));
    const combinations = repeats ? undefined : combinationsOf(notes, cage);
    const used = unionOf(combinations?.sets.filter((set) => set & bit) ?? []);
    const losses =
      repeats ?? (combinations && used ? notes.narrow(combinations.cells, () => used) : undefined);
    if (!losses) continue;
    const listing = combinations && listingOf(notes, cage, combinations);
    const confined: Loss[] = elsewhere({ house, cells }, cage.cells, rank);
    return {
      technique: 'cage-claiming',
      site,
      losses,
      premises: () => [...confined, ...(listing?.premises() ?? [])],
      tell: (see) => ({
        reason: {
          kind: 'cageClaiming',
          marking: cage.marking,
          house: see.houseOf(house),
          value: see.value(rank),
          sets: listing?.facts(see),
        },
        cells: [...new Set([...cage.cells, ...cells])],
        focus: see.notes.placesOf(cells, bit),
      }),
    };
  }
  return undefined;
}

export const cageClaiming: Finder<Overlap> = { id: 'cage-claiming', sites: overlaps, find: findClaiming };

interface Neighbourhood extends Site {
  cage: Cage;
  cages: readonly Cage[];
}

/** A set goes if it would leave nothing for a cell, or no set for a cage, that sees all the cage's open cells. */
function findClash(notes: Notes, site: Neighbourhood): Deduction | undefined {
  const { board, masks } = notes;
  const { cage, cages } = site;
  const combinations = combinationsOf(notes, cage);
  if (!combinations || combinations.sets.length < 2) return undefined;
  const { cells, sets } = combinations;
  const peers = peersOf(board.geometry);
  const counted = singleRanks(board);
  const lossesBy = (clashes: (set: number) => boolean): Loss[] | undefined => {
    const used = unionOf(sets.filter((set) => !clashes(set & counted)));
    return used ? notes.narrow(cells, () => used | ~unionOf(sets)) : undefined;
  };
  for (let cell = 0; cell < masks.length; cell++) {
    const mask = masks[cell];
    const losses = peers.seesAll(cell, cells) ? lossesBy((set) => (mask & ~set) === 0) : undefined;
    if (!losses) continue;
    const listing = listingOf(notes, cage, combinations);
    return {
      technique: 'cage-clash',
      site,
      losses,
      premises: () => [...listing.premises(), { cell, ranks: ~mask }],
      tell: (see) => ({
        reason: {
          kind: 'cageClash',
          ...listing.facts(see),
          rival: { cell: see.cellOf(cell), values: see.values(mask) },
        },
        cells: [...cage.cells, cell],
        focus: [cell],
      }),
    };
  }
  for (const other of cages) {
    const isInSight = other.cells.every((cell) => hasAtMostOneBit(masks[cell]) || peers.seesAll(cell, cells));
    const theirs = isInSight ? combinationsOf(notes, other) : undefined;
    const losses = theirs && lossesBy((set) => theirs.sets.every((each) => each & set));
    if (!theirs || !losses) continue;
    const [listing, rival] = [listingOf(notes, cage, combinations), listingOf(notes, other, theirs)];
    return {
      technique: 'cage-clash',
      site,
      losses,
      premises: () => [...listing.premises(), ...rival.premises()],
      tell: (see) => ({
        reason: {
          kind: 'cageClash',
          ...listing.facts(see),
          rival: rival.facts(see),
        },
        cells: [...cage.cells, ...other.cells],
        focus: theirs.cells,
      }),
    };
  }
  return undefined;
}

export const cageClash: Finder<Neighbourhood> = {
  id: 'cage-clash',
  sites: (atlas) =>
    cagesOf(atlas).map((cage, _, cages) => ({ house: WHOLE_GRID, cells: cage.cells, cage, cages })),
  find: findClash,
};
