// Counts the fillings of a board that is one line with a clue at its front, without listing them.
//
// Cell by cell, it keeps for each set of heights used how many ways lead to it with each number seen. That
// is at most 2ⁿ sets, and far fewer when the columns forbid much. The ways pass 2⁵³ from size 19 on, so each
// is held in two doubles, which is exact up to 2⁹⁴; a line that could pass that is refused.
import { highestBit, lowBits } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';

/** Small enough that 32 such digits add up exactly. */
const BASE = 2 ** 47;
const MAX_DOUBLES_PER_LAYER = 2 ** 24;
const SETS_PER_CLOCK_READING = 4096;

/** For each set of heights, a row of `width` doubles: per number seen, the low and the high digit of its ways. */
class Layer {
  readonly rowOfSet = new Map<number, number>();
  ways = new Float64Array(1024);
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
  }

  /** The start of the set's row, which is added if it is new. */
  rowFor(set: number): number {
    let row = this.rowOfSet.get(set);
    if (row !== undefined) return row;
    row = this.rowOfSet.size * this.width;
    this.rowOfSet.set(set, row);
    if (row + this.width > this.ways.length) {
      const larger = new Float64Array(2 * this.ways.length);
      larger.set(this.ways);
      this.ways = larger;
    }
    return row;
  }

  /** False if a number has outgrown its two digits. */
  carry(): boolean {
    const { ways } = this;
    for (let low = 0; low < this.rowOfSet.size * this.width; low += 2) {
      const carried = Math.floor(ways[low] / BASE);
      ways[low] -= carried * BASE;
      ways[low + 1] += carried;
      if (ways[low + 1] >= BASE) return false;
    }
    return true;
  }
}

/** Undefined if the line has too many states for memory. */
export function countSingleLine({ size, candidates, lines }: Board, budget: Budget): bigint | undefined {
  const clue = lines[0]?.front ?? 0;
  const width = 2 * (clue + 1);
  let layer = new Layer(width);
  layer.ways[layer.rowFor(0)] = 1;
  for (let position = 0; position < size; position++) {
    const placeableLater = candidates.slice(position + 1).reduce((all, mask) => all | mask, 0);
    const due = lowBits(size) & ~placeableLater;
    const next = new Layer(width);
    let visited = 0;
    for (const [used, from] of layer.rowOfSet) {
      if (++visited % SETS_PER_CLOCK_READING === 0) budget.checkTime();
      for (let choices = candidates[position] & ~used; choices !== 0; choices &= choices - 1) {
        const bit = choices & -choices;
        if ((due & ~(used | bit)) !== 0) continue;
        const shift = clue > 0 && highestBit(bit) > highestBit(used) ? 2 : 0;
        const to = next.rowFor(used | bit) + shift;
        for (let digit = 0; digit + shift < width; digit++) next.ways[to + digit] += layer.ways[from + digit];
      }
      if (next.ways.length > MAX_DOUBLES_PER_LAYER || next.rowOfSet.size > MAX_DOUBLES_PER_LAYER / 4)
        return undefined;
    }
    budget.spend(visited);
    if (!next.carry()) return undefined;
    layer = next;
  }
  const goal = layer.rowFor(lowBits(size)) + 2 * clue;
  return BigInt(layer.ways[goal]) + BigInt(layer.ways[goal + 1]) * BigInt(BASE);
}
