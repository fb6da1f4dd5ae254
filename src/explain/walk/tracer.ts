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

interface Traced {
  /** Each comes soon before the first that uses it. */
  points: Point[];
  /** What they need of the log before the survey's supposition. */
  premises: Loss[];
}

/** Entries, each with those of its losses that are used. */
type Uses = Map<Entry, Loss[]>;

/** Each point after those that it uses. What is seen at a glance comes last, so that it stands next to its use. */
function inTellingOrder(roots: Uses, traced: Map<Entry, { point?: Point; uses: Uses }>): Point[] {
  const points: Point[] = [];
  const tell = ([entry, losses]: [Entry, Loss[]]): void => {
    const { point, uses } = traced.get(entry) ?? {};
    // A bound rests on nothing, so each use can have its own share of it.
    if (point?.kind === 'deduction' && boundKindOf(point) === 'distance-bound') {
      points.push({ ...point, losses: mergeLosses(losses) });
      return;
    }
    traced.delete(entry);
    if (uses) visit([...uses]);
    if (point) points.push(point);
  };
  const visit = (uses: [Entry, Loss[]][]): void => {
    const isQuick = ([entry]: [Entry, Loss[]]): boolean =>
      boundKindOf(traced.get(entry)?.point) !== undefined;
    const quick = uses.filter(isQuick).sort(([a], [b]) => a.index - b.index);
    for (const use of uses.filter((each) => !isQuick(each)).sort(([a], [b]) => b.index - a.index)) tell(use);
    const beneath = quick.flatMap(([entry]) => [...(traced.get(entry)?.uses ?? [])]);
    if (beneath.length > 0) visit(beneath);
    for (const use of quick) tell(use);
  };
  visit([...roots]);
  return points;
}

export class Tracer {
  private readonly survey: Survey;
  private readonly needed: Int32Array;
  private readonly wanted = new Map<Entry, Loss[]>();
  /** The entries that the result, or the entry being traced, uses. */
  private uses: Uses = new Map();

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
    if (conflict.kind === 'broken') {
      const { site } = conflict;
      return this.needNotes(
        this.leastNotes(pad.masks, site, ({ masks }) => !keptByMarking(site, masks)),
        site,
        log.length,
      );
    }
    if (conflict.kind === 'dead-line') {
      const { line } = conflict;
      const cases = branchesAgainst(pad, line, 4)?.length;
      return this.needNotes(
        this.leastNotes(pad.masks, line, (notes) => branchesAgainst(notes, line, cases)),
        line,
        log.length,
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
    const traced = new Map<Entry, { point?: Point; uses: Uses }>();
    for (let at = log.length - 1; at >= start; at--) {
      const wanted = this.wanted.get(log[at]);
      if (!wanted) continue;
      this.uses = new Map();
      traced.set(log[at], { point: this.pointOf(log[at], mergeLosses(wanted)), uses: this.uses });
    }
    const points = inTellingOrder(roots, traced);
    return {
      points,
      premises: [...this.wanted].flatMap(([{ index }, losses]) => (index < start ? losses : [])),
    };
  }

  private use(entry: Entry, losses: Loss[]): void {
    this.wanted.set(entry, [...(this.wanted.get(entry) ?? []), ...losses]);
    this.uses.set(entry, [...(this.uses.get(entry) ?? []), ...losses]);
  }

  private pointOf(entry: Entry, losses: Loss[]): Point | undefined {
    const { basis, index } = entry;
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
      return { kind: 'deduction', deduction: ground.fixed, losses, ground };
    }
    // Another result may have come this way before.
    const key = JSON.stringify(losses);
    entry.points ??= new Map();
    let point = entry.points.get(key);
    if (!point) {
      const masks = this.leastNotes(before, ground.site, (notes) => ground.derive(notes, losses));
      const deduction = ground.derive(new Notes(this.survey.pad.board, masks), losses);
      if (!deduction) throw new Error('a ground does not hold on the notes in which it was found');
      point = { kind: 'deduction', deduction, losses, masks, ground };
      entry.points.set(key, point);
    }
    this.needNotes(point.masks ?? before, ground.site, index);
    return point;
  }

  /** Needs all that a site's cells lack in these notes, and the singles among them, of the log up to `end`. */
  private needNotes(masks: Int32Array, site: Site, end: number): Int32Array {
    const { cells } = site;
    this.need(
      this.unlessObvious(
        site,
        cells.map((cell) => ({ cell, ranks: ALL_RANKS })),
      ),
      undefined,
      masks,
    );
    this.needWritten(end, ({ cell }) => cells.includes(cell) && hasAtMostOneBit(masks[cell]));
    return masks;
  }

  private unlessObvious(site: Site, losses: Loss[]): Loss[] {
    const obvious = obviousAt(this.survey.terrain.atlas, site);
    return losses.map(({ cell, ranks }) => ({
      cell,
      ranks: cell === obvious?.cell ? ranks & ~obvious.ranks : ranks,
    }));
  }

  private needWritten(end: number, isWanted: (single: { cell: number; rank: number }) => boolean): void {
    const { log, start } = this.survey;
    for (const entry of log.slice(start, end)) {
      if (entry.basis.kind === 'single' && isWanted(entry.basis.single)) this.use(entry, []);
    }
  }

  /**
   * Gives a site's cells back every candidate that `holds` can bear: first those that would take a step to rule
   * out, the latest first, and then those that are gone anyway. All that stay gone matter.
   */
  private leastNotes(before: Int32Array, site: Site, holds: (notes: Notes) => unknown): Int32Array {
    const notes = new Notes(this.survey.pad.board, before);
    const { masks } = notes;
    const { cells } = site;
    const all = lowBits(notes.board.rankCount);
    const unneeded = cells.map((cell) => ({ cell, ranks: all & ~before[cell] & ~this.needed[cell] }));
    const spare = new Map<Entry, Loss[]>();
    for (const { cell, ranks } of this.unlessObvious(site, unneeded)) {
      for (const rank of listBits(ranks)) {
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
    return masks;
  }
}
