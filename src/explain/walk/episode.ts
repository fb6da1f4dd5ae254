// Finds the next cell to fill in that is most worth its telling, and the remarks that lead to it.
import type { Voice } from '../../language/voice.ts';
import { hasAtMostOneBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import type { Filling } from '../../model/board.ts';
import type { Argument } from './argument.ts';
import { bestArgument } from './arguments.ts';
import { Pad, type Single } from './pad.ts';
import { type Remark, wordCount } from './remark.ts';
import { Remarker } from './remarker.ts';
import { type Entry, Survey, type Terrain } from './survey.ts';
import { Tracer } from './tracer.ts';

export interface Episode {
  remarks: Remark[];
  /** The reader's grid after them. */
  pad: Pad;
  /** They continue the last paragraph. */
  isSequel?: boolean;
}

/** A single, and the entry that gives it all by itself, if it is to be told by that one. */
interface Goal {
  single: Single;
  entry?: Entry;
}

/** Only so many goals, the nearest, are traced back and put in words. */
const MOST_GOALS = 8;
/** Behind an argument they differ little, and are slow to tell. */
const MOST_GOALS_AFTER_ARGUMENT = 3;
/** Each cell filled is worth less than the last: a short move now will often bring the others too. */
const WEIGHT_OF_PROGRESS = 0.5;
/** A case costs the reader more than its words. */
const WORDS_PER_CASE = 5;
const DISCOUNT_FOR_CARRYING_ON = 0.8;
const WORDS_PER_PREMISE = 18;

function goalsOf(survey: Survey): Goal[] {
  const { pad, log } = survey;
  const distance = (single: Single): number => {
    const providers = pad
      .premisesOf(single)
      .flatMap(({ cell, ranks }) =>
        listBits(ranks & lowBits(pad.board.rankCount)).flatMap((rank) => survey.providerOf(cell, rank) ?? []),
      );
    return [...new Set(providers)].reduce((sum, { index }) => sum + 1 + (2 * index) / log.length, 0);
  };
  const goals = pad.singles().map((single) => ({ single, distance: distance(single) }));
  const direct = log.flatMap((entry) => {
    const { basis, losses } = entry;
    if (basis.kind !== 'ground' || losses.length < 2) return [];
    const loss = losses.find(({ cell, ranks }) => hasAtMostOneBit(basis.before[cell] & ~ranks));
    return loss
      ? { single: { cell: loss.cell, rank: lowestBit(basis.before[loss.cell] & ~loss.ranks) }, entry }
      : [];
  });
  const most = log.some(({ basis }) => basis.kind === 'argument') ? MOST_GOALS_AFTER_ARGUMENT : MOST_GOALS;
  return [...direct.slice(0, most / 2), ...goals.sort((a, b) => a.distance - b.distance).slice(0, most)];
}

function costOf(remarks: readonly Remark[], say: Voice): number {
  const cases = remarks.flatMap(({ shown }) => shown).reduce((sum, { cases = [] }) => sum + cases.length, 0);
  return wordCount(remarks, say) + WORDS_PER_CASE * cases;
}

/** Whether an episode starts from the cell written `last`. */
function carriesOn({ remarks: [first], pad }: Episode, last: number | undefined): boolean {
  return first.shown.some(({ cells }) => cells.some(({ row, col }) => row * pad.board.size + col === last));
}

export class Guide {
  private readonly terrain: Terrain;
  private readonly say: Voice;
  private readonly solution: Filling | undefined;

  /** Without the only solution, it makes no supposition. */
  constructor(terrain: Terrain, say: Voice, solution?: Filling) {
    this.terrain = terrain;
    this.say = say;
    this.solution = solution;
  }

  /** What the clues fill in by themselves, one technique at a time. */
  opening(pad: Pad, most?: number): Episode | undefined {
    for (const { sites, find } of this.terrain.tiers[0].sources) {
      const points = sites
        .flatMap((site) => find(pad, site))
        .flatMap(({ fixed, losses }) =>
          fixed?.places ? { kind: 'deduction' as const, deduction: fixed, losses } : [],
        );
      const remarker = this.remarker(pad);
      if (points.length > 0) return { remarks: remarker.alike(points.slice(0, most)), pad: remarker.pad };
    }
    return undefined;
  }

  /** The pad must have no single. If `isBriefest`, it takes the shortest way to any cell, whatever that brings. */
  next(pad: Pad, isBriefest: boolean, last?: number): Episode | undefined {
    const survey = this.surveyed(pad);
    const priced = goalsOf(survey).map((goal) => {
      const episode = this.episodeOf(pad, survey, goal);
      const progress =
        episode.remarks.flatMap(({ written }) => written).length + episode.pad.copy().fillSingles();
      return {
        episode,
        price:
          (costOf(episode.remarks, this.say) * (carriesOn(episode, last) ? DISCOUNT_FOR_CARRYING_ON : 1)) /
          (isBriefest ? 1 : progress ** WEIGHT_OF_PROGRESS),
      };
    });
    return priced.sort((a, b) => a.price - b.price).at(0)?.episode;
  }

  remarker(pad: Pad): Remarker {
    return new Remarker(this.terrain.atlas, pad, this.say);
  }

  /** As far as the first wave that gives a single. */
  private surveyed(pad: Pad): Survey {
    const survey = new Survey(this.terrain, pad);
    if (this.solution) survey.pad.learnOfOneSolution();
    while (survey.advance(0, 0) >= 0);
    survey.advance(1, 1);
    while (survey.pad.singles().length === 0) {
      if (survey.advance() >= 0) continue;
      if (!this.solution) break;
      const argument = bestArgument(survey, (_, each) => this.measure(pad, survey, each), this.solution);
      survey.record({ kind: 'argument', argument }, argument.losses);
    }
    return survey;
  }

  /** An argument costs its own words, and roughly those of the premises that the reader does not have yet. */
  private measure(pad: Pad, survey: Survey, argument: Argument): number {
    const premises = new Set(
      argument.premises.flatMap(({ cell, ranks }) =>
        listBits(ranks).map((rank) => survey.providerOf(cell, rank)),
      ),
    );
    const reader = new Pad(pad.board, survey.pad.masks, pad.isWritten);
    return (
      WORDS_PER_PREMISE * premises.size +
      costOf(this.remarker(reader).points([{ kind: 'argument', argument }]), this.say)
    );
  }

  private episodeOf(pad: Pad, survey: Survey, { single, entry }: Goal): Episode {
    const tracer = new Tracer(survey);
    const own = entry?.losses.filter(({ cell }) => cell === single.cell) ?? [];
    tracer.need(own, entry);
    tracer.need(
      survey.pad
        .premisesOf(single)
        .map(({ cell, ranks }) => ({ cell, ranks: ranks & ~(own[0]?.ranks ?? 0) })),
    );
    const remarker = this.remarker(pad);
    const remarks = [...remarker.points(tracer.trace().points), ...remarker.singles([single], 'result')];
    return { remarks, pad: remarker.pad };
  }
}
