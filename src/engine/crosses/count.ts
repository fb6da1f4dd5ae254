// Counts a board whose clues, givens and marks all lie in at most four rows and columns.
//
// A solution is a filling of those lines, and a completion of it. Take the order of all other lines out of that filling,
// and what remains is a cross. The order matters to the clues, but not to the number of completions; nor do the
// names of the ranks. So each class of crosses is completed once, and counts as often as it can be laid out.
import type { House } from '../../data/house.ts';
import { lowBits } from '../../model/bits.ts';
import { type Board, compile } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { countByShapes } from '../shapes/kernel.ts';
import { Tally } from '../tally.ts';
import { type Cross, crossClasses } from './classes.ts';
import { type Cover, fillingsOf } from './cover.ts';
import { type CrossLine, Layouts } from './layouts.ts';
import { RankMaps } from './maps.ts';

/**
 * The cross as givens on a board that is counted quickly by shapes, and has as many solutions. Its rows are the columns, its
 * columns the ranks and its ranks the rows, with those of the cross tallest, so that they are out of the way first.
 */
function turnedCandidates(size: number, { rows, columns, corner }: Cross): number[] {
  const candidates = new Array<number>(size * size).fill(lowBits(size - rows.length));
  for (const [at, row] of rows.entries()) {
    for (let col = 0; col < size; col++) candidates[col * size + row[col]] = 1 << (size - 1 - at);
  }
  let bit = 1;
  for (let rank = 0; rank < size; rank++) {
    if (rows.some((row) => row[corner] === rank)) continue;
    for (const column of columns) candidates[column[corner] * size + column[rank]] &= bit;
    bit <<= 1;
  }
  return candidates;
}

function factorial(count: number): bigint {
  return count < 2 ? 1n : BigInt(count) * factorial(count - 1);
}

/** A count by crosses, ready to run. */
export class CrossCount {
  private readonly maps: RankMaps;
  private readonly rows: CrossLine[];
  private readonly columns: CrossLine[];

  constructor(board: Board, cover: Cover) {
    this.maps = new RankMaps(board.size);
    // The sets are of the first line's fillings, so it should have the fewest.
    const crossLines = (lines: House[]): CrossLine[] =>
      lines
        .map((line) => ({ index: line.index, fillings: fillingsOf(board, line, this.maps.permutations) }))
        .sort((a, b) => a.fillings.length - b.fillings.length);
    this.rows = crossLines(cover.rows);
    this.columns = crossLines(cover.columns);
  }

  /** About what share of all Latin squares are solutions. */
  get share(): number {
    const orders = this.maps.permutations.length;
    return [...this.rows, ...this.columns].reduce(
      (share, { fillings }) => (share * fillings.length) / orders,
      1,
    );
  }

  /** False, adding nothing, where WebAssembly cannot run. */
  addTo(tally: Tally, budget: Budget): boolean {
    const { maps, rows, columns } = this;
    const { size } = maps;
    const layouts = Layouts.of(maps, rows, columns, budget);
    if (!layouts) return false;
    const empty = compile({ size });
    const before = tally.total;
    // A lone column only puts the other rows in order. Left out, it lets crosses with the same rows share one count.
    const isLone = columns.length === 1;
    const rowOrders = isLone ? factorial(size - rows.length) : 1n;
    let countedRows: Cross['rows'] | undefined;
    let completions = new Tally();
    for (const cross of crossClasses(maps, rows.length, columns.length)) {
      budget.spend();
      const ways = layouts.ofClass(cross);
      if (ways === 0n) continue;
      try {
        if (!isLone || countedRows !== cross.rows) {
          [countedRows, completions] = [cross.rows, new Tally()];
          const candidates = turnedCandidates(size, isLone ? { ...cross, columns: [] } : cross);
          if (!countByShapes({ ...empty, candidates }, completions, budget)) {
            tally.total = before;
            return false;
          }
        }
      } finally {
        // Also when the budget runs out among the completions, since those found do count.
        tally.add(ways * (completions.total / rowOrders));
      }
    }
    return true;
  }
}

/** About how many crosses there are, which is the work of laying them all out. */
export function crossCount(size: number, { rows, columns }: Cover): number {
  // A line beside k others has about e⁻ᵏ of all orders left.
  const beside = (lines: House[]): number =>
    lines.slice(1).reduce((ways, _, at) => ways * Number(factorial(size)) * Math.exp(-1 - at), 1);
  const corners = columns.length === 0 ? 1 : size / size ** ((rows.length - 1) * (columns.length - 1));
  return beside(rows) * beside(columns) * corners;
}
