import type { Trail } from './trail.ts';

/** A stack of facts "this cell has lost these ranks", on which propagators write the grounds for a deduction. */
export class Causes {
  length = 0;
  readonly cells: number[] = [];
  readonly ranks: number[] = [];
  private readonly rootCandidates: Int32Array;

  constructor(trail: Trail) {
    this.rootCandidates = trail.rootCandidates;
  }

  add(cell: number, lostRanks: number): void {
    const ranks = lostRanks & this.rootCandidates[cell];
    if (ranks === 0) return;
    this.cells[this.length] = cell;
    this.ranks[this.length++] = ranks;
  }
}
