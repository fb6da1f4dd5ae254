// Turns points into the sentences of a walkthrough, while it keeps the reader's grid up to date.

import type { TechniqueId } from '../../data/techniques.ts';
import { impasseInShort } from '../../language/en/reasons/contradictions.ts';
import { wordingOf } from '../../language/en/reasons/index.ts';
import * as words from '../../language/en/reasons/moves.ts';
import type { Phrases } from '../../language/en/reasons/phrases.ts';
import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Highlight } from '../../model/step.ts';
import { cellsOfConflict } from '../core/conflict.ts';
import { premisesOf } from '../core/finder.ts';
import { ALL_RANKS, type Loss, mergeLosses } from '../core/notes.ts';
import { type Atlas, isBlock, type Site, type Strip } from '../core/sites.ts';
import { analyseLine } from '../line/analysis.ts';
import { tellConflict } from '../telling/conflict.ts';
import { Scene } from '../telling/scene.ts';
import { codeOf, highlight, highlightOf, whereOf } from '../telling/step.ts';
import type { Argument, Point, Supposal } from './argument.ts';
import type { Pad, Single } from './pad.ts';
import { lackedBy, recalled } from './recall.ts';

/** A sentence or a few, not yet in words: what a cell is called, and what needs teaching, depends on the move. */
export interface Remark {
  techniques: TechniqueId[];
  code?: string;
  word(say: Phrases): words.Said;
  shown: Highlight[];
  /** The candidates that it takes to be gone. */
  premises: Loss[];
  losses: Loss[];
  written: Single[];
  /** It is seen at a glance, and belongs to the remark that follows. */
  isLeadIn?: boolean;
}

type DeductionPoint = Extract<Point, { kind: 'deduction' }>;

function runsOf(points: readonly Point[]): Point[][] {
  const kindOf = (point: Point): string | undefined =>
    point.kind === 'single' || (point.kind === 'deduction' && point.deduction.technique === 'distance-bound')
      ? point.kind
      : undefined;
  const runs: Point[][] = [];
  for (const point of points) {
    const run = runs.at(-1);
    if (run && kindOf(point) && kindOf(point) === kindOf(run[0])) run.push(point);
    else runs.push([point]);
  }
  return runs;
}

export class Remarker {
  readonly pad: Pad;
  private readonly see: Scene;
  /** The candidates that its own remarks have ruled out, which need no recalling. */
  private readonly told: Int32Array;

  constructor(atlas: Atlas, pad: Pad, say: Phrases) {
    this.pad = pad.copy();
    this.see = new Scene(atlas, this.pad, say);
    this.told = new Int32Array(pad.masks.length);
  }

  points(points: readonly Point[], isSupposed: boolean = false): Remark[] {
    return runsOf(points).flatMap((run) => {
      const [first] = run;
      if (first.kind === 'argument') return this.argument(first.argument);
      if (first.kind === 'single')
        return this.singles(
          run.flatMap((point) => (point.kind === 'single' ? point.single : [])),
          isSupposed ? 'supposed' : 'sweep',
        );
      return first.deduction.technique === 'distance-bound'
        ? this.bounds(run as DeductionPoint[])
        : this.deduction(first);
    });
  }

  singles(all: readonly Single[], role: words.SinglesRole): Remark[] {
    const { see, pad } = this;
    const singles = all.filter(({ cell }) => !pad.isWritten[cell]);
    if (singles.length === 0) return [];
    const premises: Loss[] = [];
    for (const single of singles) {
      premises.push(...pad.premisesOf(single));
      pad.write(single);
    }
    const facts = singles.map(({ cell, rank, house }) => ({
      ...see.mark(cell, rank),
      house: house === undefined ? undefined : see.houseOf(house),
    }));
    const cells = singles.flatMap(({ cell, house }) =>
      house === undefined ? cell : see.atlas.houses[house].cells,
    );
    return [
      {
        techniques: singles.map(({ house }) =>
          house === undefined ? 'naked-single' : isBlock(pad.board, house) ? 'box-single' : 'hidden-single',
        ),
        word: (say) => words.singles({ singles: facts, role }, say),
        shown: [
          highlight(
            see,
            cells,
            singles.map(({ cell }) => cell),
            [],
          ),
        ],
        premises,
        losses: [],
        written: singles,
      },
    ];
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
    return [{ ...joined(remarks), word: (say) => words.tallestPlaced({ technique, marks, clues }, say) }];
  }

  /** What a reason told on this scene takes for granted in a line. */
  private reminder(scene: Scene, { house, cells }: Site): Remark[] {
    const lacked = lackedBy(scene.notes, cells).filter(({ cell, ranks }) => ranks & ~this.told[cell]);
    const facts = recalled(
      scene,
      house,
      lacked.map(({ cell, ranks }) => ({ cell, ranks: ranks & ~this.told[cell] })),
    );
    const remark = remarkOf((say) => words.recalling(facts, say), highlight(scene, cells, [], []));
    return lacked.length > 0 ? [{ ...remark, isLeadIn: true }] : [];
  }

  private strike(losses: readonly Loss[], written: readonly Single[]): void {
    this.pad.apply(losses);
    for (const { cell, ranks } of losses) this.told[cell] |= ranks;
    for (const single of written) this.pad.write(single);
  }

  private deduction({ deduction, losses: wanted, masks, isTerse }: DeductionPoint): Remark[] {
    const { see, pad } = this;
    if (pad.pending(wanted).length === 0) return [];
    const { technique, site, places } = deduction;
    const scene = masks ? see.copy(masks) : see;
    const isWhole =
      technique === 'strip-cases' && analyseLine(see.board, site as SightLine, scene.notes.masks).count === 1;
    const losses = pad.pending(places || isWhole ? deduction.losses : wanted);
    const telling = deduction.tell(scene, losses);
    const struck = see.struck(losses);
    const shown = highlightOf(scene, site, telling, losses);
    const { namesLeftovers } = wordingOf(telling.reason, see.say, struck);
    const touched = isWhole
      ? site.cells.map((cell) => losses.find((loss) => loss.cell === cell) ?? { cell, ranks: 0 })
      : losses;
    const written = (places || namesLeftovers ? touched : []).flatMap((loss) =>
      see.leftover(loss) < 0 || pad.isWritten[loss.cell] ? [] : { cell: loss.cell, rank: see.leftover(loss) },
    );
    const premises = premisesOf(deduction).map(({ cell, ranks }) => ({
      cell,
      ranks: ranks & ~(masks?.[cell] ?? 0),
    }));
    const reminder = isTerse ? this.reminder(scene, site) : [];
    this.strike(losses, written);
    const word = (say: Phrases): words.Said => {
      const { brief, text, lesson, where, idea } = wordingOf(telling.reason, say, struck);
      return {
        text: brief ?? text,
        lesson,
        idea,
        where: where ?? whereOf(new Scene(see.atlas, pad, say), site, shown.clues),
      };
    };
    const code = telling.code ?? codeOf(see, deduction, shown.clues);
    const isLeadIn = premises.length === 0 && written.length === 0;
    return [
      ...reminder,
      { techniques: [technique], code, word, shown: [shown], premises, losses, written, isLeadIn },
    ];
  }

  private bounds(points: readonly DeductionPoint[]): Remark[] {
    const bounds: words.Bound[] = [];
    const remarks = points.flatMap((point) => {
      const struck = this.see.struck(this.pad.pending(point.losses));
      if (struck.length > 0) bounds.push({ clue: (point.deduction.site as Strip).clue, struck });
      return this.deduction(point);
    });
    return remarks.length > 0
      ? [{ ...joined(remarks), word: (say) => words.bounds({ bounds }, say), isLeadIn: true }]
      : [];
  }

  private supposal({ supposed, points, ending }: Supposal, role: words.SupposalRole): Remark[] {
    const inner = new Remarker(this.see.atlas, this.pad, this.see.say);
    const { see } = inner;
    const { cell, ranks } = supposed;
    inner.strike([{ cell, ranks: ~ranks }], hasAtMostOneBit(ranks) ? [{ cell, rank: lowestBit(ranks) }] : []);
    const facts = { cell: see.cellOf(cell), values: see.values(ranks), role };
    const opening = remarkOf((say) => words.supposing(facts, say), highlight(see, [cell], [cell], []));
    const remarks = [opening, ...inner.points(points, true)];
    if (!ending) return remarks;
    const scene = see.copy(ending.masks);
    if (ending.conflict.kind === 'dead-line') remarks.push(...inner.reminder(scene, ending.conflict.line));
    const { impasse, ...shown } = tellConflict(scene, ending.conflict);
    const premises = cellsOfConflict(see.atlas, ending.conflict).map((each) => ({
      cell: each,
      ranks: ~ending.masks[each],
    }));
    return [...remarks, { ...remarkOf((say) => ({ text: impasseInShort(impasse, say) }), shown), premises }];
  }

  private argument({ supposals, losses: all }: Argument): Remark[] {
    const { see, pad } = this;
    const losses = pad.pending(all);
    if (losses.length === 0) return [];
    const isSplit = supposals.length > 1;
    const { cell } = supposals[0].supposed;
    const parts = supposals.map((supposal) => this.supposal(supposal, isSplit ? 'case' : 'trial'));
    const facts = {
      isSplit,
      cell: see.cellOf(cell),
      values: see.values(pad.masks[cell]),
      struck: see.struck(losses),
    };
    const written = losses.flatMap((loss) =>
      see.leftover(loss) < 0 ? [] : { cell: loss.cell, rank: see.leftover(loss) },
    );
    const whole = joined(parts.flat());
    const lit = highlight(
      see,
      losses.map((loss) => loss.cell),
      [cell, ...losses.map((loss) => loss.cell)],
      [],
    );
    this.strike(losses, written);
    return [
      {
        techniques: [
          isSplit
            ? 'either-way'
            : whole.techniques.some((id) => id.endsWith('chain'))
              ? 'nested-chain'
              : 'chain',
          ...whole.techniques,
        ],
        word: (say) =>
          words.argument(
            facts,
            parts.map((remarks) => remarks.map((remark) => remark.word(say))),
            say,
          ),
        // What is only supposed gets no picture but the cases in which it ends.
        shown: [
          lit,
          ...whole.shown.map(({ cells, clues }) => ({ cells, clues, focus: [] })),
          ...(isSplit
            ? []
            : whole.shown.slice(-1).map(({ cases }) => ({ cells: [], clues: [], focus: [], cases }))),
        ],
        premises: [
          ...whole.premises,
          ...(isSplit || written.length > 0 ? [cell, ...losses.map((loss) => loss.cell)] : []).map(
            (each) => ({ cell: each, ranks: ALL_RANKS }),
          ),
        ],
        losses,
        written,
      },
    ];
  }
}

function remarkOf(word: Remark['word'], shown: Highlight): Remark {
  return { techniques: [], word, shown: [shown], premises: [], losses: [], written: [] };
}

/** All that some remarks do, without their words. */
export function joined(remarks: readonly Remark[]): Omit<Remark, 'word'> {
  return {
    techniques: remarks.flatMap(({ techniques }) => techniques),
    shown: remarks.flatMap(({ shown }) => shown),
    premises: remarks.flatMap(({ premises }) => premises),
    losses: mergeLosses(remarks.flatMap(({ losses }) => losses)),
    written: remarks.flatMap(({ written }) => written),
  };
}

export function wordCount(remarks: readonly Remark[], say: Phrases): number {
  return remarks.reduce((sum, remark) => sum + remark.word(say).text.split(/\s/).length, 0);
}
