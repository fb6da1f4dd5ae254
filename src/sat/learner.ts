// Turns a contradiction into a clause. It starts from the losses that the failed propagator blames, and replaces the
// latest by its own causes until only one cell has lost anything since the last guess.
import type { Brancher } from './brancher.ts';
import { Causes } from './causes.ts';
import type { Propagators } from './propagators/propagators.ts';
import { NONE, type Trail } from './trail.ts';

export class Learner {
  /** The result: one of these cells must hold one of the ranks it has lost. The latest two losses come first. */
  readonly clause: Causes;
  /** The number of guess levels that the clause spans. */
  glue = 0;
  private readonly trail: Trail;
  private readonly propagators: Propagators;
  private readonly brancher: Brancher;
  private readonly causes: Causes;
  /** By cell: the losses that together are contradictory. */
  private readonly blamed: Int32Array;
  /** By cell: the losses at the level being traced. */
  private readonly recent: Int32Array;
  /** The cells that have been blamed so far, and how many they are. */
  private readonly involved: Int32Array;
  private involvedCount = 0;
  private readonly isInvolved: Uint8Array;
  private readonly lastClauseAtLevel: Int32Array;
  private clauseCount = 0;
  private recentCells = 0;

  constructor(trail: Trail, propagators: Propagators, brancher: Brancher) {
    this.trail = trail;
    this.propagators = propagators;
    this.brancher = brancher;
    this.clause = new Causes(trail);
    this.causes = new Causes(trail);
    this.blamed = new Int32Array(trail.candidates.length);
    this.recent = new Int32Array(trail.candidates.length);
    this.lastClauseAtLevel = new Int32Array(trail.levelStart.length);
    this.involved = new Int32Array(trail.candidates.length);
    this.isInvolved = new Uint8Array(trail.candidates.length);
  }

  /** Returns the level at which the clause fails; 0 if the contradiction depends on no guess. */
  analyze(): number {
    const { trail } = this;
    const cell = trail.failedCell;
    const lost = cell === NONE ? 0 : trail.candidates[cell];
    this.causes.length = 0;
    const allowed = this.propagators.explain(trail.failedReason, cell, lost, trail.length, this.causes);
    if (cell !== NONE) this.causes.add(cell, allowed);
    this.blameCauses();
    let level = trail.level;
    while (level > 0 && !this.traceLevel(level)) level--;
    this.writeClause();
    return level;
  }

  private blameCauses(): void {
    const { causes, blamed, recent } = this;
    for (let at = 0; at < causes.length; at++) {
      const cell = causes.cells[at];
      const ranks = causes.ranks[at];
      if (!this.isInvolved[cell]) {
        this.isInvolved[cell] = 1;
        this.involved[this.involvedCount++] = cell;
      }
      this.brancher.blame(cell);
      if ((blamed[cell] & recent[cell]) === 0 && (ranks & recent[cell]) !== 0) this.recentCells++;
      blamed[cell] |= ranks;
    }
  }

  /** False if the contradiction turns out to need nothing from this level. */
  private traceLevel(level: number): boolean {
    const { trail, blamed, recent, causes, involved } = this;
    const start = trail.levelStart[level];
    const end = level === trail.level ? trail.length : trail.levelStart[level + 1];
    for (let entry = start; entry < end; entry++) recent[trail.cellAt[entry]] |= trail.lostAt[entry];
    this.recentCells = 0;
    for (let at = 0; at < this.involvedCount; at++)
      if (blamed[involved[at]] & recent[involved[at]]) this.recentCells++;
    for (let entry = end - 1; this.recentCells > 1; entry--) {
      const cell = trail.cellAt[entry];
      const lost = blamed[cell] & trail.lostAt[entry];
      if (lost === 0) continue;
      causes.length = 0;
      blamed[cell] &= this.propagators.explain(trail.reasonAt[entry], cell, lost, entry, causes);
      if ((blamed[cell] & recent[cell]) === 0) this.recentCells--;
      this.blameCauses();
    }
    for (let entry = start; entry < end; entry++) recent[trail.cellAt[entry]] = 0;
    return this.recentCells === 1;
  }

  private writeClause(): void {
    const { trail, blamed, clause, involved } = this;
    const stamp = ++this.clauseCount;
    this.glue = 0;
    let latest = NONE;
    let secondLatest = NONE;
    clause.length = 0;
    for (let at = 0; at < this.involvedCount; at++) {
      const cell = involved[at];
      if (blamed[cell] === 0) continue;
      const time = trail.timeOfLoss(cell, blamed[cell]);
      if (this.lastClauseAtLevel[trail.levelAt[time]] !== stamp) this.glue++;
      this.lastClauseAtLevel[trail.levelAt[time]] = stamp;
      secondLatest = Math.max(secondLatest, Math.min(latest, time));
      latest = Math.max(latest, time);
    }
    if (latest !== NONE) this.moveToClause(trail.cellAt[latest]);
    if (secondLatest !== NONE) this.moveToClause(trail.cellAt[secondLatest]);
    for (let at = 0; at < this.involvedCount; at++) this.moveToClause(involved[at]);
    this.involvedCount = 0;
  }

  private moveToClause(cell: number): void {
    this.clause.add(cell, this.blamed[cell]);
    this.blamed[cell] = 0;
    this.isInvolved[cell] = 0;
  }
}
