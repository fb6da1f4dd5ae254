// The rule of 45, for the search. Some whole houses have a known total. Taking away the cages inside them leaves
// the sum of their other cells, the innies; adding the cages that stick out gives the sum of the outies.
import type { House } from '../../../data/house.ts';
import { type Puzzle, tallestHeight } from '../../../data/puzzle.ts';
import type { Condition } from '../../../model/automaton.ts';
import { addingUpTo, cageConditions } from './conditions.ts';

/** A sum of more cells than this says too little for what it costs. Cells of one house say more, as they differ. */
const MOST_CELLS = 4;
const MOST_CELLS_IN_HOUSE = 5;
const NO_CAGE = -1;

/** A set of houses that do not overlap, as it grows. */
class Area {
  private readonly cells: number[] = [];
  private readonly isInside: Uint8Array;
  /** By cage: how many of its cells are inside. */
  private readonly covered: Int32Array;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly cages: readonly { cells: number[]; sum: number }[],
    private readonly cageOfCell: Int32Array,
  ) {
    this.isInside = new Uint8Array(cageOfCell.length);
    this.covered = new Int32Array(cages.length);
  }

  clear(): void {
    this.cells.length = 0;
    this.isInside.fill(0);
    this.covered.fill(0);
  }

  add({ cells }: House): void {
    for (const cell of cells) {
      this.cells.push(cell);
      this.isInside[cell] = 1;
      if (this.cageOfCell[cell] !== NO_CAGE) this.covered[this.cageOfCell[cell]]++;
    }
  }

  writeSums(found: Condition[]): void {
    const { puzzle, cages, covered, cells } = this;
    const tallest = tallestHeight(puzzle);
    let innieSum = ((cells.length / puzzle.size) * tallest * (tallest + 1)) / 2;
    let innieCount = cells.length;
    let [cutSum, cutInside, outieCount] = [0, 0, 0];
    for (let cage = 0; cage < cages.length; cage++) {
      if (covered[cage] === 0) continue;
      const { cells: own, sum } = cages[cage];
      if (covered[cage] === own.length) {
        innieSum -= sum;
        innieCount -= own.length;
      } else {
        cutSum += sum;
        cutInside += covered[cage];
        outieCount += own.length - covered[cage];
      }
    }
    const isOneHouse = cells.length === puzzle.size;
    if (
      innieCount > 0 &&
      innieCount <= (isOneHouse ? MOST_CELLS_IN_HOUSE : MOST_CELLS) &&
      innieCount < cells.length
    ) {
      const innies = cells.filter(
        (cell) => this.cageOfCell[cell] === NO_CAGE || this.isCut(this.cageOfCell[cell]),
      );
      if (isOneHouse) found.push(...cageConditions(innies, innieSum, puzzle));
      else found.push({ cells: innies, automaton: addingUpTo(innieSum) });
    }
    if (outieCount > 0 && outieCount <= MOST_CELLS && cutInside === innieCount) {
      const outies = cages.flatMap((cage, at) =>
        this.isCut(at) ? cage.cells.filter((cell) => !this.isInside[cell]) : [],
      );
      found.push({ cells: outies, automaton: addingUpTo(cutSum - innieSum) });
    }
  }

  private isCut(cage: number): boolean {
    return this.covered[cage] > 0 && this.covered[cage] < this.cages[cage].cells.length;
  }
}

/** For each house, and each run of neighbouring rows or columns. */
export function impliedSums(puzzle: Puzzle, houses: readonly House[]): Condition[] {
  const { size } = puzzle;
  const cageOfCell = new Int32Array(size * size).fill(NO_CAGE);
  const cages = (puzzle.cages ?? []).map(({ cells, sum }, cage) => {
    const numbers = cells.map(({ row, col }) => row * size + col);
    for (const cell of numbers) cageOfCell[cell] = cage;
    return { cells: numbers, sum };
  });
  const area = new Area(puzzle, cages, cageOfCell);
  const found: Condition[] = [];
  for (let first = 0; first < houses.length; first++) {
    area.clear();
    area.add(houses[first]);
    area.writeSums(found);
    // Rows and columns come first, and are known not to overlap. A run to the last would repeat one from the first.
    const end = first < 2 * size ? (Math.floor(first / size) + 1) * size - 1 : 0;
    for (let last = first + 1; last < end; last++) {
      area.add(houses[last]);
      area.writeSums(found);
    }
  }
  return found;
}
