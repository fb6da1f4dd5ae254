import type { House } from '../data/house.ts';

/** `count` houses of one kind. `cellAt` gives the number of a house's cell. */
export function houseFamily(
  kind: string,
  count: number,
  size: number,
  cellAt: (index: number, at: number) => number,
): House[] {
  return Array.from({ length: count }, (_, index) => ({
    kind,
    index,
    cells: Array.from({ length: size }, (_, at) => cellAt(index, at)),
  }));
}
