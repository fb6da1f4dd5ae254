// Works backwards from a result to the entries that it needs, and to no more of each than it needs.

import { hasAtMostOneBit, listBits, lowBits } from '../../model/bits.ts';
import { type Conflict, cellsOfConflict } from '../core/conflict.ts';
import { premisesOf } from '../core/finder.ts';
import { keptByMarking } from '../core/markings.ts';
import { ALL_RANKS, copiesOf, type Loss, mergeLosses, Notes } from '../core/notes.ts';
import type { Site } from '../core/sites.ts';
import { branchesAgainst } from '../line/proof.ts';
import { boundKindOf, type Point } from './argument.ts';
import { lackedBy, obviousAt } from './recall.ts';
import type { Entry, Survey } from './survey.ts';

export interface Traced {
  /** Each comes soon before the first that uses it. */
  points: Point[];
  /** What they need of the log before the survey's supposition. */
  premises: Loss[];
}

export class Tracer {
  private readonly survey: Survey;
  private readonly needed: Int32Array;
  private readonly wanted = new Map<Entry, Loss[]>();
  /** The entries that the result, or the entry being traced, uses. */
  private uses = new Set<Entry>();

  constructor(survey: Survey) {
    this.survey = survey;
    this.needed = new Int32Array(survey.pad.masks.length);
  }

  /** These candidates must be gone. Unless an `entry` is to rule them out, the first that did will. */
  need(losses: readonly Loss[], entry?: Entry, masks: Int32Array = this.survey.pad.masks): this {
    const all = lowBits(this.survey.pad.board.rankCount);
    for (const { cell, ranks } of losses) {
      for (const rank of listBits(ranks & all & ~masks[cell])) {
        const provider = entry ?? this.survey.providerOf(cell, rank);
        if (!provider) continue;
        this.use(provider, [{ cell, ranks: 1 << rank }]);
        if (!entry) this.needed[cell] |= 1 << rank;
      }
    }
    return this;
  }

  /** Returns notes that show the conflict, and hold no more than that takes. */
  needConflict(conflict: Conflict): Int32Array {
    const { pad, terrain, log } = this.survey;
    const cells = cellsOfConflict(terrain.atlas, conflict);
    if (conflict.kind === 'broken')
      return this.needLeast(
        pad.masks,
        conflict.site,
        log.length,
        ({ masks }) => !keptByMarking(conflict.site, masks),
      );
    if (conflict.kind === 'dead-line') {
      const cases = branchesAgainst(pad, conflict.line, 4)?.length;
      return this.needLeast(pad.masks, conflict.line, log.length, (notes) =>
        branchesAgainst(notes, conflict.line, cases),
      );
    }
    this.need(
      cells.map((cell) => ({ cell, ranks: conflict.kind === 'empty' ? ALL_RANKS : 1 << conflict.rank })),
    );
    return pad.masks;
  }

  trace(): Traced {
    const { log, start } = this.survey;
    const roots = this.uses;
    const traced = new Map<Entry, { point?: Point; uses: Set<Entry> }>();
    for (let at = log.length - 1; at >= start; at--) {
      const wanted = this.wanted.get(log[at]);
      if (!wanted) continue;
      this.uses = new Set();
      traced.set(log[at], { point: this.pointOf(log[at], mergeLosses(wanted)), uses: this.uses });
    }
    const points: Point[] = [];
    const tell = (entry: Entry): void => {
      const found = traced.get(entry);
      if (!found) return;
      traced.delete(entry);
      visit(found.uses);
      if (found.point) points.push(found.point);
    };
    // What is seen at a glance comes last, so that it stands together and next to its use.
    const visit = (entries: Iterable<Entry>): void => {
      const isQuick = (entry: Entry): boolean => boundKindOf(traced.get(entry)?.point) !== undefined;
      const all = [...entries].sort((a, b) => b.index - a.index);
      const quick = all.filter(isQuick).reverse();
      for (const entry of all.filter((each) => !isQuick(each))) tell(entry);
      const beneath = quick.flatMap((entry) => [...(traced.get(entry)?.uses ?? [])]);
      if (beneath.length > 0) visit(beneath);
      for (const entry of quick) tell(entry);
    };
    visit(roots);
    return {
      points,
      premises: [...this.wanted].flatMap(([{ index }, losses]) => (index < start ? losses : [])),
    };
  }

  private use(entry: Entry, losses: Loss[]): void {
    this.wanted.set(entry, [...(this.wanted.get(entry) ?? []), ...losses]);
    this.uses.add(entry);
  }

  private pointOf({ basis, index }: Entry, losses: Loss[]): Point | undefined {
    if (basis.kind === 'supposition') return undefined;
    if (basis.kind === 'argument') {
      this.need(basis.argument.premises);
      return basis;
    }
    if (basis.kind === 'single') {
      const { single } = basis;
      this.need(basis.premises);
      // One of several parks excludes only together with those before it.
      if (copiesOf(this.survey.pad.board, single.rank) > 1)
        this.needWritten(index, (other) => other.rank === single.rank);
      return { kind: 'single', single };
    }
    const { ground, before } = basis;
    if (ground.fixed) {
      this.need(premisesOf(ground.fixed), undefined, before);
      return { kind: 'deduction', deduction: ground.fixed, losses };
    }
    const masks = this.needLeast(before, ground.site, index, (notes) => ground.derive(notes, losses));
    const deduction = ground.derive(new Notes(this.survey.pad.board, masks), losses);
    if (!deduction) throw new Error('a ground does not hold on the notes in which it was found');
    return { kind: 'deduction', deduction, losses, masks, isTerse: ground.isTerse };
  }

  private needWritten(end: number, isWanted: (single: { cell: number; rank: number }) => boolean): void {
    const { log, start } = this.survey;
    for (const entry of log.slice(start, end)) {
      if (entry.basis.kind === 'single' && isWanted(entry.basis.single)) this.use(entry, []);
    }
  }

  /** Gives the cells back every candidate that `holds` can bear, the latest losses first, and needs the rest.
   * It also tries those that the reader has anyway, so that all that stay gone matter. */
  private needLeast(
    before: Int32Array,
    site: Site,
    index: number,
    holds: (notes: Notes) => unknown,
  ): Int32Array {
    const notes = new Notes(this.survey.pad.board, before);
    const { masks } = notes;
    const { cells } = site;
    const obvious = obviousAt(this.survey.terrain.atlas, site);
    const unsaid = (cell: number): number => (cell === obvious?.cell ? obvious.ranks : 0);
    const spare = new Map<Entry, Loss[]>();
    for (const cell of cells) {
      for (const rank of listBits(
        lowBits(notes.board.rankCount) & ~before[cell] & ~this.needed[cell] & ~unsaid(cell),
      )) {
        const provider = this.survey.providerOf(cell, rank);
        if (provider && provider.basis.kind !== 'supposition')
          spare.set(provider, [...(spare.get(provider) ?? []), { cell, ranks: 1 << rank }]);
      }
    }
    const survivesWithout = (losses: readonly Loss[]): boolean => {
      for (const { cell, ranks } of losses) masks[cell] |= ranks;
      if (holds(notes)) return true;
      for (const { cell, ranks } of losses) masks[cell] &= ~ranks;
      return false;
    };
    if (spare.size < 2 || !survivesWithout([...spare.values()].flat())) {
      const kept = [...spare]
        .sort(([a], [b]) => b.index - a.index)
        .filter(([, losses]) => !survivesWithout(losses));
      for (const [{ basis }, losses] of kept) {
        if (basis.kind === 'ground' && losses.length > 1) for (const loss of losses) survivesWithout([loss]);
      }
    }
    for (const { cell, ranks } of lackedBy(notes, cells)) {
      if (survivesWithout([{ cell, ranks }]) || hasAtMostOneBit(ranks)) continue;
      for (const rank of listBits(ranks)) survivesWithout([{ cell, ranks: 1 << rank }]);
    }
    this.need(
      cells.map((cell) => ({ cell, ranks: ~unsaid(cell) })),
      undefined,
      masks,
    );
    this.needWritten(index, ({ cell }) => cells.includes(cell) && hasAtMostOneBit(masks[cell]));
    return masks;
  }
}
