// In how many ways a cross can be laid on the board so that its lines meet their conditions.
//
// Laying it out is choosing a filling for its first row and one for its first column, and the two choices are
// independent. Every other line of the cross admits only some fillings of the first row. Which ones depends on a single
// map: for a further row, its derangement; for a column, the rank where it meets the first row. So those sets are
// tabled as bits, and the choices are what three sets have in common. The same goes for the first column.
import type { Budget } from '../../model/budget.ts';
import { type Address, KernelModule } from '../../model/webassembly.ts';
import { BINARY } from './binary.generated.ts';
import type { Cross } from './classes.ts';
import { MOST_LINES } from './cover.ts';
import { type RankMap, type RankMaps, withSwap } from './maps.ts';

const PAGE_BYTES = 2 ** 16;
const MAP_BYTES = 8;
const SETS_PER_DIRECTION = MOST_LINES - 1;

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  DIRECTIONS: Address;
  FREE: Address;
  markAdmitted(
    set: number,
    map: number,
    fillings: number,
    count: number,
    isFilling: number,
    keyLength: number,
  ): void;
  sumOverWalk(walk: number, steps: number, ...maps: number[]): bigint;
}

/** A row or column of the cover. */
export interface CrossLine {
  index: number;
  fillings: readonly RankMap[];
}

const module = new KernelModule<Exports>(BINARY);

export class Layouts {
  private free: number;
  private readonly walk: number;

  private constructor(
    private readonly exports: Exports,
    private readonly maps: RankMaps,
    private readonly budget: Budget,
  ) {
    this.free = exports.FREE.value;
    const steps = maps.identity.slice(1).map((_, at) => {
      const names = withSwap(maps.identity, at);
      return this.write(Uint16Array.from(maps.numbered, (map) => maps.renamed(map, names)));
    });
    // The step after the last renaming is never used.
    this.walk = this.write(Uint32Array.from([...maps.swaps, 0], (at) => steps[at]));
  }

  /** Undefined where WebAssembly cannot run. */
  static of(maps: RankMaps, rows: CrossLine[], columns: CrossLine[], budget: Budget): Layouts | undefined {
    const exports = module.instantiate();
    if (!exports) return undefined;
    const layouts = new Layouts(exports, maps, budget);
    const directions = [...layouts.tabled(rows, columns), ...layouts.tabled(columns, rows)];
    new Uint32Array(exports.memory.buffer, exports.DIRECTIONS.value).set(directions);
    return layouts;
  }

  /** The ways to lay out all the crosses in the class of this one. */
  ofClass({ rows, columns, corner, symmetries }: Cross): bigint {
    const { maps } = this;
    const numbers = (own: RankMap[], crossing: RankMap[]): number[] => {
      const chosen = [
        ...own.slice(1).map((map) => maps.numberOf(map)),
        ...crossing.map((map) => map[corner]),
      ];
      return [...chosen, 0, 0, 0].slice(0, SETS_PER_DIRECTION);
    };
    const all = [...numbers(rows, columns), ...numbers(columns, rows)];
    return this.exports.sumOverWalk(this.walk, maps.permutations.length, ...all) / BigInt(symmetries.length);
  }

  /** The address of so many bytes of zeros. */
  private reserve(bytes: number): number {
    const { memory } = this.exports;
    const address = (this.free + 63) & ~63;
    this.free = address + bytes;
    const missing = this.free - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
    return address;
  }

  private write({ buffer, byteLength }: Uint8Array | Uint16Array | Uint32Array): number {
    const address = this.reserve(byteLength);
    new Uint8Array(this.exports.memory.buffer).set(new Uint8Array(buffer), address);
    return address;
  }

  private writeMaps(maps: readonly RankMap[]): number {
    const bytes = new Uint8Array(maps.length * MAP_BYTES);
    for (let at = 0; at < maps.length; at++) bytes.set(maps[at], at * MAP_BYTES);
    return this.write(bytes);
  }

  /** For each derangement, the set of the `fillings` that it turns into one of `line`. */
  private tableBeside(line: CrossLine, fillings: readonly RankMap[], setBytes: number): number {
    const { maps } = this;
    const marks = new Uint8Array(maps.keyCount);
    for (const filling of line.fillings) marks[maps.keyOf(filling)] = 1;
    const [isFilling, from, numbered] = [
      this.write(marks),
      this.writeMaps(fillings),
      this.writeMaps(maps.numbered),
    ];
    const table = this.reserve(maps.numbered.length * setBytes);
    for (let number = maps.size; number < maps.numbered.length; number++) {
      this.budget.checkTime();
      const [set, map] = [table + number * setBytes, numbered + number * MAP_BYTES];
      this.exports.markAdmitted(set, map, from, fillings.length, isFilling, maps.size - 1);
    }
    return table;
  }

  /** For each rank, the set of the places in `ranks` that hold it. */
  private tableOfPlaces(ranks: readonly number[], setBytes: number): number {
    const sets = new Uint8Array(this.maps.size * setBytes);
    for (let at = 0; at < ranks.length; at++) sets[ranks[at] * setBytes + (at >> 3)] |= 1 << (at & 7);
    return this.write(sets);
  }

  /** The kernel's record of one direction. Without any line in it, there is one way to lay that out. */
  private tabled([first, ...others]: CrossLine[], crossing: CrossLine[]): number[] {
    const fillings = first?.fillings ?? [this.maps.identity];
    const setBytes = 16 * Math.ceil(fillings.length / 128);
    const tables = others.map((line) => this.tableBeside(line, fillings, setBytes));
    for (const { index } of first ? crossing : [])
      tables.push(
        this.tableOfPlaces(
          fillings.map((filling) => filling[index]),
          setBytes,
        ),
      );
    const everything = this.tableOfPlaces(
      fillings.map(() => 0),
      setBytes,
    );
    const record = [setBytes];
    for (let at = 0; at < SETS_PER_DIRECTION; at++)
      record.push(...(at < tables.length ? [tables[at], setBytes] : [everything, 0]));
    return record;
  }
}
