// Turns points into remarks, while it keeps the reader's grid up to date.

import { runsOf } from '../../data/runs.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import type { Bound, BoundKind } from '../../language/facts/moves.ts';
import type { SinglesRole } from '../../language/facts/sweeps.ts';
import type { Voice } from '../../language/voice.ts';
import { bitCount, hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import { cellsOfConflict } from '../core/conflict.ts';
import { premisesOf } from '../core/finder.ts';
import { ALL_RANKS, type Loss, mergeLosses } from '../core/notes.ts';
import { type Atlas, isBlock, type Strip } from '../core/sites.ts';
import { hiddenSingleOf, nakedSingleAt } from '../techniques/singles.ts';
import { tellConflict } from '../telling/conflict.ts';
import { Scene } from '../telling/scene.ts';
import { highlight } from '../telling/step.ts';
import { type Argument, boundKindOf, type DeductionPoint, type Point, type Supposal } from './argument.ts';
import { deductionRemark, type Reader } from './deduction-remark.ts';
import type { Pad, Single } from './pad.ts';
import { reminderOf } from './recall.ts';
import { inWords, joined, plainRemark, type Remark } from './remark.ts';

/** Several of one of these are told in one sentence. */
function mergingKindOf(point: Point): 'single' | BoundKind | undefined {
  return point.kind === 'single' ? 'single' : boundKindOf(point);
}

export class Remarker implements Reader {
  readonly pad: Pad;
  readonly see: Scene;
  readonly told: Int32Array;
  private readonly isSupposing: boolean;

  constructor(atlas: Atlas, pad: Pad, say: Voice, isSupposing: boolean = false) {
    this.pad = pad.copy();
    this.see = new Scene(atlas, this.pad, say);
    this.told = new Int32Array(pad.masks.length);
    this.isSupposing = isSupposing;
  }

  points(points: readonly Point[]): Remark[] {
    return runsOf(points, mergingKindOf).flatMap((run) => {
      const [first] = run;
      const kind = mergingKindOf(first);
      if (first.kind === 'argument') return this.argument(first.argument);
      if (kind === 'single')
        return this.singles(
          run.flatMap((point) => (point.kind === 'single' ? point.single : [])),
          'sequel',
        );
      return kind ? this.bounds(kind, run as DeductionPoint[]) : this.deduction(first as DeductionPoint);
    });
  }

  singles(all: readonly Single[], role: SinglesRole): Remark[] {
    const { see, pad } = this;
    const singles = all.filter(({ cell }) => !pad.isWritten[cell]);
    if (singles.length === 0) return [];
    const premises: Loss[] = [];
    const kinds = new Set<string>();
    for (const single of singles) {
      premises.push(...pad.premisesOf(single));
      for (const kind of pad.overlookedKinds(single)) kinds.add(kind);
      pad.write(single);
    }
    const facts = singles.map(({ cell, rank, house }) => ({
      ...see.mark(cell, rank),
      house: house === undefined ? undefined : see.houseOf(house),
    }));
    const cells = singles.flatMap(({ cell, house }) =>
      house === undefined ? cell : see.atlas.houses[house].cells,
    );
    const shown = highlight(
      see,
      cells,
      singles.map(({ cell }) => cell),
      [],
    );
    const techniques = singles.map(({ house }) =>
      house === undefined ? 'naked-single' : isBlock(pad.board, house) ? 'box-single' : 'hidden-single',
    );
    return [
      {
        ...plainRemark(
          (say) => say.tell('singlesInWords', { singles: facts, role, overlooked: [...kinds] }),
          shown,
          premises,
        ),
        techniques,
        written: singles,
      },
    ];
  }

  /** One single with all its reasons, as a hint gives it. */
  singleInFull(single: Single): Remark[] {
    const { see, pad } = this;
    const { cell, rank, house } = single;
    const open = [...pad.masks.keys()].filter((other) => !pad.isWritten[other]);
    const deduction =
      (house === undefined ? undefined : hiddenSingleOf(pad, see.atlas.houses[house], rank)) ??
      nakedSingleAt(pad, cell, open);
    const { remark } = deductionRemark(this, { kind: 'deduction', deduction, losses: [] });
    const written = remark.written.length > 0 ? remark.written : [single];
    this.strike([], written);
    return [{ ...remark, written, isLeadIn: false }];
  }

  /** Deductions of one technique that each fill cells in. */
  alike(points: readonly DeductionPoint[]): Remark[] {
    const remarks = points.flatMap((point) => this.deduction(point));
    const { technique } = points[0].deduction;
    if (remarks.length < 2 || (technique !== 'clue-one' && technique !== 'facing-clues')) return remarks;
    const marks = remarks.flatMap(({ written }) =>
      written.map(({ cell, rank }) => this.see.mark(cell, rank)),
    );
    const clues = remarks.map(({ shown }) => shown[0].clues[0]);
    return [
      {
        ...joined(remarks),
        code: remarks[0].code,
        word: (say) => say.tell('tallestPlaced', { technique, marks, clues }),
      },
    ];
  }

  private strike(losses: readonly Loss[], written: readonly Single[]): void {
    this.pad.apply(losses);
    for (const { cell, ranks } of losses) this.told[cell] |= ranks;
    for (const single of written) this.pad.write(single);
  }

  private deduction(point: DeductionPoint & { isMerged?: boolean }): Remark[] {
    if (this.pad.pending(point.losses).length === 0) return [];
    const before = point.isMerged ? [] : this.singlesUsedBy(point);
    if (this.pad.pending(point.losses).length === 0) return before;
    const { remark, spare } = deductionRemark(this, point);
    this.strike(remark.losses, remark.written);
    if (!this.isSupposing) this.strike(spare, []);
    return [...before, remark];
  }

  /** A cell that a point takes to be decided is written in first. A marking's reason names any that is. */
  private singlesUsedBy({ deduction, masks }: DeductionPoint): Remark[] {
    const { pad } = this;
    const used = mergeLosses(premisesOf(deduction)).filter(
      ({ cell, ranks }) =>
        !pad.isWritten[cell] &&
        bitCount(pad.masks[cell]) === 1 &&
        (masks
          ? masks[cell] === pad.masks[cell]
          : 'marking' in deduction.site || (~ranks & ~pad.masks[cell]) === 0),
    );
    return used.flatMap(({ cell }) =>
      this.singles([{ cell, rank: lowestBit(pad.masks[cell]) }], this.isSupposing ? 'sequel' : 'result'),
    );
  }

  /** So are the cells of a dead line that are decided in these notes, as far as they agree. */
  private singlesAlong(cells: readonly number[], masks: Int32Array): Remark[] {
    const pad = this.pad.copy();
    const singles: Single[] = [];
    for (const cell of cells) {
      if (pad.isWritten[cell] || bitCount(masks[cell]) !== 1 || masks[cell] !== pad.masks[cell]) continue;
      const single = { cell, rank: lowestBit(masks[cell]) };
      singles.push(single);
      pad.write(single);
    }
    return this.singles(singles, 'sequel');
  }

  private bounds(kind: BoundKind, points: readonly DeductionPoint[]): Remark[] {
    const bounds: Bound[] = [];
    const remarks = points.flatMap((point) => {
      const struck = this.see.struck(this.pad.pending(point.losses));
      if (struck.length > 0) bounds.push({ clue: (point.deduction.site as Strip).clue, struck });
      return this.deduction({ ...point, isMerged: true });
    });
    return remarks.length > 0
      ? [{ ...joined(remarks), word: (say) => say.tell('bounds', { kind, bounds }), isLeadIn: true }]
      : [];
  }

  private supposal({ supposed, points, ending }: Supposal, isCase: boolean): Remark[] {
    const inner = new Remarker(this.see.atlas, this.pad, this.see.say, true);
    const { see } = inner;
    const { cell, ranks } = supposed;
    inner.strike([{ cell, ranks: ~ranks }], hasAtMostOneBit(ranks) ? [{ cell, rank: lowestBit(ranks) }] : []);
    const facts = { cell: see.cellOf(cell), values: see.values(ranks), isCase, isNested: this.isSupposing };
    const remarks = [
      plainRemark((say) => say.tell('supposing', facts), highlight(see, [cell], [cell], [])),
      ...inner.points(points),
    ];
    if (!ending) return remarks;
    const { conflict, masks } = ending;
    if (conflict.kind === 'dead-line') remarks.push(...inner.singlesAlong(conflict.line.cells, masks));
    const scene = see.copy(masks);
    const { impasse, ...shown } = tellConflict(scene, conflict);
    const reminder =
      conflict.kind === 'dead-line' ? reminderOf(see, conflict.line, masks, inner.told) : undefined;
    const ranksRead = conflict.kind === 'no-place' ? 1 << conflict.rank : ALL_RANKS;
    const premises = cellsOfConflict(see.atlas, conflict).map((each) => ({
      cell: each,
      ranks: ranksRead & ~masks[each],
    }));
    return [
      ...remarks,
      plainRemark((say) => ({ text: say.tell('impasseInShort', impasse, reminder?.facts) }), shown, [
        ...premises,
        ...(reminder?.gone ?? []),
      ]),
    ];
  }

  private argument({ supposals, losses: all }: Argument): Remark[] {
    const { see, pad } = this;
    const losses = pad.pending(all);
    if (losses.length === 0) return [];
    const isSplit = supposals.length > 1;
    const { cell } = supposals[0].supposed;
    const parts = supposals.map((supposal) => this.supposal(supposal, isSplit));
    const values = see.values(supposals.reduce((ranks, { supposed }) => ranks | supposed.ranks, 0));
    const facts = { cell: see.cellOf(cell), values, struck: see.struck(losses) };
    const written = losses.flatMap((loss) =>
      see.leftover(loss) < 0 ? [] : { cell: loss.cell, rank: see.leftover(loss) },
    );
    const whole = joined(parts.flat());
    const changed = losses.map((loss) => loss.cell);
    // What is only supposed gets no picture, but for the cases in which it fails.
    const { cases } = isSplit ? { cases: undefined } : whole.shown[whole.shown.length - 1];
    const shown = [
      { ...highlight(see, changed, [cell, ...changed], []), cases },
      ...whole.shown.map(({ cells, clues }) => ({ cells, clues, focus: [] })),
    ];
    const counted = [...(isSplit ? [cell] : []), ...written.map((single) => single.cell)];
    const technique: TechniqueId = isSplit
      ? 'either-way'
      : whole.techniques.includes('chain')
        ? 'nested-chain'
        : 'chain';
    this.strike(losses, written);
    return [
      {
        techniques: [technique, ...whole.techniques],
        word: (say) =>
          say.tell(
            'argument',
            facts,
            parts.map((remarks) => inWords(remarks, say)),
          ),
        shown,
        premises: [...whole.premises, ...counted.map((each) => ({ cell: each, ranks: ALL_RANKS }))],
        losses,
        written,
      },
    ];
  }
}
