// Regions bend, so they meet rows and columns in more ways than boxes do. Pointing and claiming hold for them as they are.
import type { Deduction, Finder } from '../../explain/core/finder.ts';
import { ALL_RANKS, type Notes } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import { type Atlas, type Site, WHOLE_GRID } from '../../explain/core/sites.ts';
import { peersOf } from '../../explain/patterns/peers.ts';
import { elsewhere, fewPlaces } from '../../explain/techniques/intersections.ts';
import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Geometry } from '../../model/geometry.ts';

const crossing: Finder = {
  id: 'region-crossing',
  sites: ({ houses }) => houses,
  find(notes, site) {
    for (const [rank, places] of fewPlaces(notes, site, notes.board.size - 1)) {
      const victims = peersOf(notes.board.geometry).watchers(notes, places, rank);
      const losses = victims
        .filter((cell) => !site.cells.includes(cell))
        .map((cell) => ({ cell, ranks: 1 << rank }));
      if (losses.length === 0) continue;
      return {
        technique: 'region-crossing',
        site,
        losses,
        premises: () => elsewhere(site, places, rank),
        tell: (see) => ({
          reason: {
            kind: 'regionCrossing',
            house: see.houseOf(site.house),
            value: see.value(rank),
            places: see.cellsOf(places),
          },
          focus: places,
        }),
      };
    }
    return undefined;
  },
};

/** Some neighbouring lines and as many regions hold the same heights, so the cells that only one side has do too. */
interface Leftovers extends Site {
  lines: number[];
  regions: number[];
  /** The cells of the lines outside the regions, and those of the regions outside the lines. */
  sides: [innies: number[], outies: number[]];
}

const MOST_LEFTOVERS = 4;

/** Every choice of as many regions as lines that leaves few cells over. */
function leftoversOfLines({ geometry: { houses } }: Board, lines: number[]): Leftovers[] {
  const band = lines.flatMap((line) => houses[line].cells);
  const isInBand = new Set(band);
  const regions = houses.flatMap(({ kind, cells }, house) =>
    kind === 'region'
      ? {
          house,
          inside: cells.filter((cell) => isInBand.has(cell)),
          outside: cells.filter((cell) => !isInBand.has(cell)),
        }
      : [],
  );
  const found: Leftovers[] = [];
  const choose = (at: number, chosen: number[], innies: number[], outies: number[]): void => {
    if (innies.length > MOST_LEFTOVERS || outies.length > MOST_LEFTOVERS) return;
    if (at < regions.length) {
      const { house, inside, outside } = regions[at];
      choose(at + 1, [...chosen, house], innies, [...outies, ...outside]);
      choose(at + 1, chosen, [...innies, ...inside], outies);
    } else if (chosen.length === lines.length && innies.length > 0) {
      const sides: Leftovers['sides'] = [innies.toSorted((a, b) => a - b), outies.toSorted((a, b) => a - b)];
      found.push({ house: WHOLE_GRID, cells: [...band, ...outies], lines, regions: chosen, sides });
    }
  };
  choose(0, [], [], []);
  return found;
}

const known = new WeakMap<Geometry, Leftovers[]>();

/** Those with the fewest cells first, and of twins the one with the fewest lines. */
function leftoversOf({ board }: Atlas): Leftovers[] {
  const { size, geometry } = board;
  const listed = known.get(geometry);
  if (listed) return listed;
  const all = new Map<string, Leftovers>();
  for (let length = 1; length < size; length++) {
    for (let first = 0; first < 2 * size; first++) {
      if ((first % size) + length > size) continue;
      for (const each of leftoversOfLines(
        board,
        Array.from({ length }, (_, at) => first + at),
      )) {
        const key = each.sides.map(String).sort().join(' ');
        if (!all.has(key)) all.set(key, each);
      }
    }
  }
  const sorted = [...all.values()].sort((a, b) => a.sides[0].length - b.sides[0].length);
  known.set(geometry, sorted);
  return sorted;
}

/** What one side cannot hold, the other cannot; what it does hold, the other puts in its only place for that. */
function carryOver(notes: Notes, site: Leftovers, from: number[], to: number[]): Deduction | undefined {
  const { masks } = notes;
  const held = from.reduce((all, cell) => all | masks[cell], 0);
  const absent = notes.narrow(to, () => held);
  const isForced = (cell: number): boolean => {
    const places = hasAtMostOneBit(masks[cell]) ? notes.placesOf(to, masks[cell]) : [];
    return places.length === 1 && !hasAtMostOneBit(masks[places[0]]);
  };
  const holder = absent ? undefined : from.find(isForced);
  const bit = holder === undefined ? 0 : masks[holder];
  const losses = absent ?? notes.narrow(notes.placesOf(to, bit), () => bit);
  if (!losses) return undefined;
  const lost = losses.reduce((all, { ranks }) => all | ranks, 0);
  return {
    technique: 'law-of-leftovers',
    site,
    losses,
    places: holder !== undefined,
    premises: () =>
      holder === undefined
        ? from.map((cell) => ({ cell, ranks: lost }))
        : [{ cell: holder, ranks: ALL_RANKS }, ...to.map((cell) => ({ cell, ranks: bit }))],
    tell: (see) => ({
      reason: {
        kind: 'leftovers',
        lines: site.lines.map((house) => see.houseOf(house)),
        regions: site.regions.map((house) => see.houseOf(house)),
        innies: see.cellsOf(site.sides[0]),
        outies: see.cellsOf(site.sides[1]),
        from: see.cellsOf(from),
        holder: holder === undefined ? undefined : see.mark(holder, lowestBit(bit)),
      },
      focus: site.sides.flat(),
    }),
  };
}

const lawOfLeftovers: Finder<Leftovers> = {
  id: 'law-of-leftovers',
  sites: leftoversOf,
  find(notes, site) {
    const [innies, outies] = site.sides;
    return carryOver(notes, site, innies, outies) ?? carryOver(notes, site, outies, innies);
  },
};

export default { finders: [crossing, lawOfLeftovers] } satisfies ExplainPart;
