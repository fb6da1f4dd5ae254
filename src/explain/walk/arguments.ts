// When nothing direct is left: the proof by contradiction, or the split into two cases, that buys most for its length.
import { bitCount, hasAtMostOneBit, listBits, lowBits } from '../../model/bits.ts';
import type { Filling } from '../../model/board.ts';
import { nestedProof } from '../chains/nested.ts';
import { Trial } from '../chains/trial.ts';
import { trimmedProof } from '../chains/trim.ts';
import { type Loss, ranksAbove } from '../core/notes.ts';
import type { Argument, Point, Supposal } from './argument.ts';
import type { Survey } from './survey.ts';
import { Tracer } from './tracer.ts';

/** An argument that a quick trial shows to exist: one supposition that fails, or two that both rule out `losses`. */
interface Prospect {
  suppositions: Loss[];
  losses: Loss[];
  /** The candidates that go once it is made. */
  gain: number;
  /** Roughly its steps. */
  length: number;
}

/** No gain makes up for a proof that is this much longer than another. */
const MOST_TIMES_THE_SHORTEST = 3;
/** How many prospects have their gain measured, how many of those their length, and how many are worked out. */
const LONGLIST = 30;
const SHORTLIST = 8;
const FINALISTS = 3;
/** If one cell takes more arguments than this, the further ones are the first that look good. */
const MOST_CHOSEN_WITH_CARE = 2;
/** The gain counts for less than the length: a long proof is harder than its words. */
const WEIGHT_OF_GAIN = 0.6;

function priceOf(length: number, gain: number): number {
  return length / (gain + 2) ** WEIGHT_OF_GAIN;
}

function cheapestFirst(prospects: Prospect[]): Prospect[] {
  return prospects.sort((a, b) => priceOf(a.length, a.gain) - priceOf(b.length, b.gain));
}

/** Each wrong candidate of a cell, and twins: all the wrong ones, all that are too low, and all that are too tall. */
function suppositionsAt(mask: number, right: number | undefined): number[] {
  const wrong = right === undefined ? mask : mask & ~(1 << right);
  const groups = right === undefined ? [] : [wrong, wrong & lowBits(right), wrong & ranksAbove(right)];
  return [...new Set([...groups, ...listBits(wrong).map((rank) => 1 << rank)])].filter(Boolean);
}

class Prospector {
  private readonly survey: Survey;
  private readonly trial: Trial;

  constructor(survey: Survey) {
    this.survey = survey;
    this.trial = new Trial(survey.terrain.atlas, survey.pad.masks, 'in-turn');
  }

  refutations(solution: Filling | undefined, maxWork: number): Prospect[] {
    const { trial } = this;
    const failing: { loss: Loss; work: number }[] = [];
    let limit = maxWork;
    for (const [cell, mask] of this.survey.pad.masks.entries()) {
      for (const ranks of hasAtMostOneBit(mask) ? [] : suppositionsAt(mask, solution?.[cell])) {
        const work = this.within([{ cell, ranks: ~ranks }], limit, () => trial.conflict && trial.work + 1);
        if (!work) continue;
        failing.push({ loss: { cell, ranks }, work });
        limit = Math.min(limit, MOST_TIMES_THE_SHORTEST * (work + trial.board.size));
      }
    }
    const prospects = failing
      .sort((a, b) => a.work - b.work)
      .slice(0, LONGLIST)
      .map(({ loss, work }) => ({
        suppositions: [loss],
        losses: [loss],
        gain: this.gainOf([loss]),
        length: work,
      }));
    const shortlist = cheapestFirst(prospects).slice(0, SHORTLIST);
    for (const prospect of shortlist) {
      const [{ cell, ranks }] = prospect.losses;
      const cost = (): number =>
        trial.conflict ? trimmedProof(trial, trial.conflict, 0, cell, 0).cost : maxWork;
      prospect.length = 1 + this.within([{ cell, ranks: ~ranks }], maxWork, cost);
    }
    return cheapestFirst(shortlist);
  }

  /** Cells with two candidates, both of which soon decide another cell alike. */
  splits(maxWork: number): Prospect[] {
    const { masks } = this.survey.pad;
    const prospects: Prospect[] = [];
    for (const [cell, mask] of masks.entries()) {
      if (bitCount(mask) !== 2) continue;
      const suppositions = listBits(mask).map((rank) => ({ cell, ranks: 1 << rank }));
      const [one, other] = suppositions.map(({ ranks }) =>
        this.within([{ cell, ranks: ~ranks }], maxWork, () =>
          this.trial.conflict ? undefined : this.trial.masks.slice(),
        ),
      );
      for (const [target, before] of one && other ? masks.entries() : []) {
        const ranks = before & ~(one?.[target] ?? 0) & ~(other?.[target] ?? 0);
        const losses = [{ cell: target, ranks }];
        if (ranks) prospects.push({ suppositions, losses, gain: this.gainOf(losses), length: 1 });
      }
    }
    return cheapestFirst(prospects);
  }

  private gainOf(losses: Loss[]): number {
    const lost = (): number => this.trial.log.reduce((sum, { ranks }) => sum + bitCount(ranks), 0);
    return this.survey.isSupposing ? 1 : this.within(losses, Number.POSITIVE_INFINITY, lost);
  }

  /** Follows the losses, reads the trial, and puts it back. */
  private within<Result>(losses: Loss[], maxWork: number, read: () => Result): Result {
    const { trial } = this;
    this.survey.terrain.budget.spend();
    trial.suppose(losses);
    trial.follow(maxWork);
    const result = read();
    trial.undo(0);
    return result;
  }
}

function sizeOf(points: readonly Point[]): number {
  return points.reduce((sum, { kind }) => sum + (kind === 'single' ? 1 : 4), 0);
}

type Shown = { supposal: Supposal; premises: Loss[] };

/** Surveys a supposition until it fails, or until it has ruled out the `goal`. */
function follow(outer: Survey, supposed: Loss, measure: Measure, goal?: Loss[]): Shown | undefined {
  const survey = outer.supposing(supposed);
  const { tiers } = survey.terrain;
  const ended = (cases: number): Shown | undefined => {
    const endings = survey
      .conflicts(cases)
      .slice(0, 3)
      .map((conflict) => {
        const tracer = new Tracer(survey);
        const masks = tracer.needConflict(conflict);
        const { points, premises } = tracer.trace();
        return { supposal: { supposed, points, ending: { conflict, masks } }, premises };
      });
    const size = ({ supposal, premises }: Shown): number =>
      sizeOf(supposal.points) +
      (supposal.ending?.conflict.kind === 'dead-line' ? 2 : 0) +
      premises.length / 2;
    return endings.sort((a, b) => size(a) - size(b))[0];
  };
  for (;;) {
    if (goal && survey.pad.pending(goal).length === 0) {
      const { points, premises } = new Tracer(survey).need(goal).trace();
      return { supposal: { supposed, points }, premises };
    }
    let shown = ended(1);
    let hasAdvanced = !shown && survey.advance(0, 1) >= 0;
    for (let tier = 2; !shown && !hasAdvanced && tier < tiers.length; tier++) {
      shown = ended(tiers[tier].cases);
      hasAdvanced = !shown && !goal && survey.advance(tier, tier) >= 0;
    }
    if (shown || (goal && !hasAdvanced)) return goal ? undefined : shown;
    if (hasAdvanced) continue;
    const inner = bestArgument(survey, measure);
    survey.record({ kind: 'argument', argument: inner }, inner.losses);
  }
}

function workedOut(
  survey: Survey,
  { suppositions, losses }: Prospect,
  measure: Measure,
): Argument | undefined {
  const supposals: Supposal[] = [];
  const premises: Loss[] = [];
  for (const supposed of suppositions) {
    const shown = follow(survey, supposed, measure, suppositions.length > 1 ? losses : undefined);
    if (!shown) return undefined;
    supposals.push(shown.supposal);
    premises.push(...shown.premises);
  }
  const [{ cell }] = suppositions;
  if (suppositions.length > 1) premises.push({ cell, ranks: ~survey.pad.masks[cell] });
  return { supposals, losses, premises };
}

/** The words that an argument takes, in a survey in which it holds. */
type Measure = (survey: Survey, argument: Argument) => number;

/** The survey's notes must have no solution, or only this one. */
export function bestArgument(survey: Survey, measure: Measure, solution?: Filling): Argument {
  const { atlas, budget } = survey.terrain;
  const { size } = atlas.board;
  const prospector = new Prospector(survey);
  let prospects = prospector.refutations(solution, 8 * size);
  if (prospects.length === 0) prospects = prospector.refutations(solution, Number.POSITIVE_INFINITY);
  if (prospects.length === 0) {
    const proof = nestedProof(survey.pad, { atlas, budget, solution });
    if (!proof) throw new Error('no candidate can be refuted, so the notes have several solutions');
    const losses = [{ cell: proof.cell, ranks: 1 << proof.rank }];
    prospects = [{ suppositions: losses, losses, gain: 1, length: 1 }];
  }
  const isChoosy =
    solution && survey.log.filter(({ basis }) => basis.kind === 'argument').length < MOST_CHOSEN_WITH_CARE;
  const finalists = isChoosy
    ? [...prospects.slice(0, FINALISTS), ...prospector.splits(2 * size).slice(0, 1)]
    : [prospects[0]];
  const priced = finalists.flatMap((prospect) => {
    const argument = workedOut(survey, prospect, measure);
    return argument
      ? { argument, price: finalists.length > 1 ? priceOf(measure(survey, argument), prospect.gain) : 0 }
      : [];
  });
  return priced.sort((a, b) => a.price - b.price)[0].argument;
}
