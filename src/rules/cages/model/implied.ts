// The rule of 45, for the search. Some whole houses have a known total. Taking away the cages inside them leaves
// the sum of their other cells, the innies; adding the cages that stick out gives the sum of the outies.
import type { House } from '../../../data/house.ts';
import { type Puzzle, tallestHeight } from '../../../data/puzzle.ts';
import type { Condition } from '../../../model/automaton.ts';
import { addingUpTo, cageConditions } from './conditions.ts';

/** A sum of more cells says too little for what it costs. */
const MOST_CELLS = 8;

interface Group {
  cells: readonly number[];
  sum: number;
}

/** The innies and, if all of those are in cages, the outies of an area that adds up to `total`. */
function groupsOf(area: readonly number[], total: number, cageOf: readonly (Group | undefined)[]): Group[] {
  const inside = new Set(area);
  const cages = new Set(area.map((cell) => cageOf[cell]));
  const cut = new Set<Group | undefined>([undefined]);
  const outies: number[] = [];
  let [innieSum, cutSum] = [total, 0];
  for (const cage of cages) {
    if (!cage) continue;
    const before = outies.length;
    for (const cell of cage.cells) if (!inside.has(cell)) outies.push(cell);
    if (outies.length === before) innieSum -= cage.sum;
    else {
      cut.add(cage);
      cutSum += cage.sum;
    }
  }
  const innies = { cells: area.filter((cell) => cut.has(cageOf[cell])), sum: innieSum };
  return cages.has(undefined) ? [innies] : [innies, { cells: outies, sum: cutSum - innieSum }];
}

/** Each house, and each run of neighbouring rows or columns. A run to the last would mirror one from the first. */
function* listAreas(size: number, houses: readonly House[]): Generator<readonly number[]> {
  for (const [first, house] of houses.entries()) {
    let area = house.cells;
    yield area;
    const end = first < 2 * size ? first - house.index + size - 1 : 0;
    for (let last = first + 1; last < end; last++) {
      area = area.concat(houses[last].cells);
      yield area;
    }
  }
}

export function impliedSums(puzzle: Puzzle, houses: readonly House[]): Condition[] {
  const { size, cages = [] } = puzzle;
  const cageOf = new Array<Group | undefined>(size * size).fill(undefined);
  for (const { cells, sum } of cages) {
    const cage = { cells: cells.map(({ row, col }) => row * size + col), sum };
    for (const cell of cage.cells) cageOf[cell] = cage;
  }
  const housesOf = cageOf.map((): House[] => []);
  for (const house of houses) for (const cell of house.cells) housesOf[cell].push(house);
  const differ = (a: number, b: number): boolean =>
    (cageOf[a] !== undefined && cageOf[a] === cageOf[b]) ||
    housesOf[a].some((house) => housesOf[b].includes(house));

  const tallest = tallestHeight(puzzle);
  const found: Condition[] = [];
  for (const area of listAreas(size, houses)) {
    const total = ((area.length / size) * tallest * (tallest + 1)) / 2;
    for (const { cells, sum } of groupsOf(area, total, cageOf)) {
      if (cells.length === 0 || cells.length > MOST_CELLS) continue;
      const areDifferent = cells.every((a) => cells.every((b) => differ(a, b)));
      found.push(
        areDifferent ? cageConditions(cells, sum, puzzle)[0] : { cells, automaton: addingUpTo(sum) },
      );
    }
  }
  return found;
}
