// Groups the things that must stay or go together for their places to be symmetric.
import type { Cell } from '../data/puzzle.ts';
import { type Item, isClue } from '../model/items.ts';
import type { PatternSymmetry } from './types.ts';

/** A clue stands just off the board. */
export function placeOfItem(item: Item, size: number): Cell {
  if (!isClue(item)) return item;
  const edge = item.side === 'top' || item.side === 'left' ? -1 : size;
  return item.side === 'top' || item.side === 'bottom'
    ? { row: edge, col: item.index }
    : { row: item.index, col: edge };
}

function itemAtPlace({ row, col }: Cell, size: number): Item {
  if (row < 0 || row === size) return { side: row < 0 ? 'top' : 'bottom', index: col, value: 0 };
  if (col < 0 || col === size) return { side: col < 0 ? 'left' : 'right', index: row, value: 0 };
  return { row, col, value: 0 };
}

/** For one cell or two neighbours. It may lie on the edge between them. */
export function middleOf(cells: readonly Cell[]): Cell {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return { row: (first.row + last.row) / 2, col: (first.col + last.col) / 2 };
}

const IMAGES: Record<PatternSymmetry, (place: Cell, last: number) => Cell> = {
  none: (place) => place,
  'half-turn': ({ row, col }, last) => ({ row: last - row, col: last - col }),
  'quarter-turn': ({ row, col }, last) => ({ row: col, col: last - row }),
  mirror: ({ row, col }, last) => ({ row, col: last - col }),
  diagonal: ({ row, col }) => ({ row: col, col: row }),
};

export class Pattern {
  private readonly size: number;
  private readonly symmetry: PatternSymmetry;

  constructor(size: number, symmetry: PatternSymmetry) {
    this.size = size;
    this.symmetry = symmetry;
  }

  imageOf(place: Cell): Cell {
    return IMAGES[this.symmetry](place, this.size - 1);
  }

  /** The places that the symmetry takes an item to, some perhaps twice, as items of value 0. */
  imagesOfItem(item: Item): Item[] {
    return this.turnsOf(placeOfItem(item, this.size)).map((place) => itemAtPlace(place, this.size));
  }

  /** A thing is left out if one of its images is missing, as where a line has no clue to give. */
  groups<T>(things: readonly T[], placeOf: (thing: T) => Cell): T[][] {
    if (this.symmetry === 'none') return things.map((thing) => [thing]);
    const groups = new Map<string, { places: number; members: T[] }>();
    for (const thing of things) {
      const orbit = this.orbitOf(placeOf(thing));
      const group = groups.get(orbit[0]) ?? { places: orbit.length, members: [] };
      group.members.push(thing);
      groups.set(orbit[0], group);
    }
    return [...groups.values()].flatMap(({ places, members }) => (members.length >= places ? [members] : []));
  }

  private orbitOf(start: Cell): string[] {
    return [...new Set(this.turnsOf(start).map(({ row, col }) => `${row} ${col}`))].sort();
  }

  private turnsOf(start: Cell): Cell[] {
    const places = [start];
    while (places.length < 4) places.push(this.imageOf(places[places.length - 1]));
    return places;
  }
}
