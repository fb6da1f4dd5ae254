// The patterns that Sudoku players know by name, as techniques. They hold for any houses.
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Loss, type Notes } from '../core/notes.ts';
import { type Site, wholeGrid } from '../core/sites.ts';
import type { Scene } from '../telling/scene.ts';
import { findAlsPair } from './almost-locked.ts';
import { chainFinders, cheapestChain } from './chain-finders.ts';
import { findFinnedFish } from './finned-fish.ts';
import { findBugPlusOne, findUniqueRectangle, type UniqueRectangle, type WayOut } from './uniqueness.ts';

/** The most cells in two almost locked sets. Beside clues, a proof by contradiction is shorter than large ones. */
const MOST_ALS_CELLS = { withClues: 4, without: 9 } as const;

function losing(cells: readonly number[], rank: number): Loss[] {
  return cells.map((cell) => ({ cell, ranks: 1 << rank }));
}

function cellsOfHouses({ board }: Notes, houses: readonly number[]): number[] {
  return houses.flatMap((house) => board.geometry.houses[house].cells);
}

function withVictims(cells: readonly number[], losses: readonly Loss[]): number[] {
  return [...new Set([...cells, ...losses.map(({ cell }) => cell)])];
}

function finnedFish(technique: 'finned-x-wing' | 'finned-swordfish', count: number): Finder {
  return {
    id: technique,
    isDear: true,
    sites: (atlas) => (2 * count <= atlas.board.size ? wholeGrid(atlas) : []),
    find(notes, site) {
      const fish = findFinnedFish(notes, count);
      if (!fish) return undefined;
      const { rank, bases, covers, fins } = fish;
      const cells = cellsOfHouses(notes, bases);
      const allowed = [...cellsOfHouses(notes, covers), ...fins];
      return {
        technique,
        site,
        losses: losing(fish.victims, rank),
        premises: () => losing(cells, rank).filter(({ cell }) => !allowed.includes(cell)),
        tell: (see, losses) => ({
          reason: {
            kind: 'finnedFish',
            technique,
            value: see.value(rank),
            bases: bases.map((house) => see.houseOf(house)),
            covers: covers.map((house) => see.houseOf(house)),
            fins: see.cellsOf(fins),
          },
          cells: withVictims(cells, losses),
          focus: see.notes.placesOf(cells, 1 << rank),
        }),
      };
    },
  };
}

/** Two sets are offered only if they have fewer cells than the cheapest chain has links. */
function findAlsXz(notes: Notes, site: Site): Deduction | undefined {
  const { lines, constraints } = notes.board;
  const most = lines.length + constraints.length > 0 ? MOST_ALS_CELLS.withClues : MOST_ALS_CELLS.without;
  const pair = findAlsPair(notes, Math.min(most, (cheapestChain(notes)?.links.length ?? most + 1) - 1));
  if (!pair) return undefined;
  const { sets, x, z } = pair;
  const focus = sets.flatMap(({ cells }) => cells);
  const places = (rank: number): number[][] => sets.map(({ cells }) => notes.placesOf(cells, 1 << rank));
  const [ofX, ofZ] = [places(x), places(z)];
  const ends = [ofZ[0], ofX[0], ofX[1], ofZ[1]];
  const premises = sets.flatMap(({ cells, ranks }) =>
    cells.map((cell) => ({ cell, ranks: ~ranks | (((1 << x) | (1 << z)) & ~notes.masks[cell]) })),
  );
  return {
    technique: 'als-xz',
    site,
    losses: losing(pair.victims, z),
    length: focus.length,
    premises: () => premises,
    tell(see, losses) {
      const marks = ends.map((cells, at) => cells.map((cell) => see.mark(cell, at % 3 === 0 ? z : x)));
      return {
        reason: {
          kind: 'alsXz',
          sets: sets.map(({ house, cells, ranks }) => ({
            house: see.houseOf(house),
            cells: see.cellsOf(cells),
            values: see.values(ranks),
          })),
          x: { value: see.value(x), cells: see.cellsOf(ofX.flat()) },
          z: { value: see.value(z), cells: see.cellsOf(ofZ.flat()) },
        },
        links: marks.slice(1).map((to, at) => ({ from: marks[at], to, isStrong: at !== 1 })),
        cells: withVictims(focus, losses),
        focus,
      };
    },
  };
}

function premisesOfRectangle(notes: Notes, { corners, pair, roof, way }: UniqueRectangle): Loss[] {
  const only = (cells: readonly number[], ranks: number): Loss[] =>
    cells.map((cell) => ({ cell, ranks: ~ranks }));
  const floor = corners.filter((cell) => !roof.includes(cell));
  switch (way.kind) {
    case 'corner':
      return only(floor, pair);
    case 'extra':
      return [...only(floor, pair), ...only(roof, pair | (1 << way.rank))];
    case 'subset':
      return [...only(floor, pair), ...only(roof, pair | way.ranks), ...only(way.partners, way.ranks)];
    case 'locked': {
      const outside = cellsOfHouses(notes, way.houses).filter((cell) => !corners.includes(cell));
      return [...only(way.houses.length > 1 ? [corners[0]] : floor, pair), ...losing(outside, way.rank)];
    }
  }
}

function factsOfWay(see: Scene, way: WayOut) {
  if (way.kind === 'corner') return way;
  if (way.kind === 'extra') return { kind: way.kind, value: see.value(way.rank) };
  if (way.kind === 'locked')
    return {
      kind: way.kind,
      value: see.value(way.rank),
      houses: way.houses.map((house) => see.houseOf(house)),
    };
  const { kind, house, partners, ranks } = way;
  return { kind, house: see.houseOf(house), partners: see.cellsOf(partners), values: see.values(ranks) };
}

function findRectangle(notes: Notes, site: Site): Deduction | undefined {
  const rectangle = notes.hasOneSolution ? findUniqueRectangle(notes) : undefined;
  if (!rectangle) return undefined;
  const { corners, pair, roof, way } = rectangle;
  const focus = [...corners, ...(way.kind === 'subset' ? way.partners : [])];
  return {
    technique: 'unique-rectangle',
    site,
    losses: rectangle.losses,
    premises: () => premisesOfRectangle(notes, rectangle),
    tell: (see, losses) => ({
      reason: {
        kind: 'uniqueRectangle',
        corners: see.cellsOf(corners),
        pair: see.values(pair),
        roof: see.cellsOf(roof),
        way: factsOfWay(see, way),
      },
      cells: withVictims(
        [...focus, ...cellsOfHouses(notes, way.kind === 'locked' ? way.houses : [])],
        losses,
      ),
      focus,
    }),
  };
}

function findBug(notes: Notes, site: Site): Deduction | undefined {
  const bug = notes.hasOneSolution ? findBugPlusOne(notes) : undefined;
  if (!bug) return undefined;
  const { cell, rank } = bug;
  return {
    technique: 'bug-plus-one',
    site,
    losses: [{ cell, ranks: notes.masks[cell] & ~(1 << rank) }],
    places: true,
    premises: () => site.cells.map((each) => ({ cell: each, ranks: ALL_RANKS })),
    tell: (see) => ({ reason: { kind: 'bugPlusOne', cell: see.cellOf(cell), value: see.value(rank) } }),
  };
}

export function patternFinders(): Finder[] {
  return [
    ...chainFinders(),
    finnedFish('finned-x-wing', 2),
    finnedFish('finned-swordfish', 3),
    { id: 'als-xz', isDear: true, sites: wholeGrid, find: findAlsXz },
    { id: 'unique-rectangle', isDear: true, sites: wholeGrid, find: findRectangle },
    { id: 'bug-plus-one', isDear: true, sites: wholeGrid, find: findBug },
  ];
}
