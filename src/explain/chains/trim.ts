// Cuts a trial that ended in a conflict down to the steps that the conflict needs, walking its log backwards.

import { listBits } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Conflict } from '../core/conflict.ts';
import { premisesOf } from '../core/finder.ts';
import { keptByMarking } from '../core/markings.ts';
import { ALL_RANKS, copiesOf, type Loss } from '../core/notes.ts';
import { type Analysis, analyseLine } from '../line/analysis.ts';
import { MAX_CASES } from '../line/proof.ts';
import { FEW_FILLINGS } from '../techniques/strip-cases.ts';
import type { Cause, Link, Proof } from './proof.ts';
import type { LogEntry, Trial } from './trial.ts';

const COSTS = {
  exclusion: 0.4,
  single: 1,
  pattern: 1.5,
  fewFillings: 1.6,
  someFillings: 2,
  manyFillings: 2.6,
  deadLine: 1.2,
};

class Trimmer {
  readonly links: Link[] = [];
  cost = 0;
  /** For each cell, the candidates whose loss the later steps rely on. */
  readonly needed: Int32Array;
  private readonly trial: Trial;
  /** The notes as they were when the log had `end` entries. */
  private readonly masks: Int32Array;
  private end: number;

  constructor(trial: Trial) {
    this.trial = trial;
    this.masks = trial.masks.slice();
    this.needed = new Int32Array(trial.masks.length);
    this.end = trial.log.length;
  }

  needConflict(conflict: Conflict): void {
    if (conflict.kind === 'empty') this.needed[conflict.cell] = ALL_RANKS;
    else if (conflict.kind === 'no-place') this.needAbsence(conflict.house, conflict.rank);
    else {
      if (conflict.kind === 'broken')
        this.needOfCells(conflict.site.cells, (masks) => !keptByMarking(conflict.site, masks));
      else this.needOfLine(conflict.line, ({ count }) => count === 0);
      this.cost += COSTS.deadLine;
    }
  }

  walkBackTo(start: number): void {
    const { log } = this.trial;
    while (this.end > start) {
      const { cause } = log[this.end - 1];
      const losses: Loss[] = [];
      for (; this.end > start && log[this.end - 1].cause === cause; this.end--) {
        const { cell, ranks } = log[this.end - 1];
        this.masks[cell] |= ranks;
        if (ranks & this.needed[cell]) losses.unshift({ cell, ranks: ranks & this.needed[cell] });
      }
      if (losses.length === 0 || cause.kind === 'assumption') continue;
      this.links.unshift({ cause, losses });
      this.cost += this.needPremises(cause, losses);
    }
  }

  /** Marks what a step relies on, and returns its cost. */
  private needPremises(cause: Exclude<Cause, { kind: 'assumption' }>, losses: Loss[]): number {
    switch (cause.kind) {
      case 'exclusion':
        this.needHolders(cause.house, cause.rank, losses);
        return COSTS.exclusion;
      case 'hidden-single':
        this.needAbsence(cause.house, cause.rank);
        return COSTS.single;
      case 'deduction':
        this.need(premisesOf(cause.deduction));
        return COSTS.pattern;
      case 'proof':
        this.need(cause.proof.premises);
        return COSTS.pattern + cause.proof.cost;
      case 'marking': {
        const { site } = cause;
        this.needOfCells(site.cells, (masks) => {
          const kept = keptByMarking(site, masks) ?? [];
          return losses.every(({ cell, ranks }) => (kept[site.cells.indexOf(cell)] & ranks) === 0);
        });
        return COSTS.fewFillings;
      }
      case 'line': {
        const { line } = cause;
        const count = this.needOfLine(line, ({ support }) =>
          losses.every(({ cell, ranks }) => (support[line.cells.indexOf(cell)] & ranks) === 0),
        );
        if (count <= FEW_FILLINGS) return COSTS.fewFillings;
        return count <= MAX_CASES ? COSTS.someFillings : COSTS.manyFillings * Math.sqrt(losses.length);
      }
    }
  }

  private need(losses: readonly Loss[]): void {
    for (const { cell, ranks } of losses) this.needed[cell] |= ranks & ~this.masks[cell];
  }

  private needAbsence(house: number, rank: number): void {
    this.need(this.trial.atlas.houses[house].cells.map((cell) => ({ cell, ranks: 1 << rank })));
  }

  private needHolders(house: number, rank: number, losses: readonly Loss[]): void {
    const holders = this.trial.atlas.houses[house].cells
      .filter((cell) => this.masks[cell] === 1 << rank && !losses.some((loss) => loss.cell === cell))
      .slice(0, copiesOf(this.trial.board, rank));
    this.need(holders.map((cell) => ({ cell, ranks: ALL_RANKS })));
  }

  /** The cells' earlier losses that nothing needs yet, in one group for each cause, the latest first. */
  private spareLosses(cells: readonly number[]): LogEntry[][] {
    const groups: LogEntry[][] = [];
    for (let at = this.end - 1; at >= 0; at--) {
      const { cell, ranks, cause } = this.trial.log[at];
      if ((ranks & ~this.needed[cell]) === 0 || !cells.includes(cell)) continue;
      if (groups.at(-1)?.[0].cause !== cause) groups.push([]);
      groups[groups.length - 1].push({ cell, ranks: ranks & ~this.needed[cell], cause });
    }
    return groups;
  }

  /** Returns the line's fillings without the losses that it can spare. */
  private needOfLine(line: SightLine, holds: (analysis: Analysis) => boolean): number {
    const analysed = (masks: Int32Array): Analysis => analyseLine(this.trial.board, line, masks);
    return analysed(this.needOfCells(line.cells, (masks) => holds(analysed(masks)))).count;
  }

  /** Gives the cells back every loss that a conclusion survives without. Returns the notes then. */
  private needOfCells(cells: readonly number[], holds: (masks: Int32Array) => boolean): Int32Array {
    const masks = this.masks.slice();
    const survivesWithout = (losses: readonly Loss[]): boolean => {
      for (const { cell, ranks } of losses) masks[cell] |= ranks;
      if (holds(masks)) return true;
      for (const { cell, ranks } of losses) masks[cell] &= ~ranks;
      return false;
    };
    const kept = this.spareLosses(cells).filter((group) => !survivesWithout(group));
    for (const group of kept) {
      // A line's step is told for the needed candidates alone, so there each one counts.
      const singly = group.flatMap(({ cell, ranks }) =>
        listBits(ranks).map((rank) => ({ cell, ranks: 1 << rank })),
      );
      const isDivisible = group[0].cause.kind === 'line' && singly.length > 1;
      this.need(isDivisible ? singly.filter((loss) => !survivesWithout([loss])) : group);
    }
    return masks;
  }
}

/** The proof in a trial whose assumption, that `cell` holds `rank`, is at `start` in its log. */
export function trimmedProof(
  trial: Trial,
  conflict: Conflict,
  start: number,
  cell: number,
  rank: number,
): Proof {
  const trimmer = new Trimmer(trial);
  trimmer.needConflict(conflict);
  trimmer.walkBackTo(start);
  const { links, cost, needed } = trimmer;
  const premises = trial.log
    .slice(0, start)
    .map((entry) => ({ cell: entry.cell, ranks: entry.ranks & needed[entry.cell] }))
    .filter(({ ranks }) => ranks !== 0);
  const length = links.filter(({ cause }) => cause.kind !== 'exclusion').length;
  return { cell, rank, links, conflict, premises, length, cost };
}
