// The wand, the thumb and the sad face. Each asks the worker; the first two show first and act on a second press.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { gameWords } from '../../../language/areas/app/game.ts';
import type { Step } from '../../../model/step.ts';
import {
  correct,
  followStep,
  hasNotes,
  impliedCandidates,
  type Mistakes,
  reveal,
} from '../../../play/moves.ts';
import type { Review } from '../../../play/review.ts';
import { language, local, withWords } from '../../language.ts';
import type { Depth } from '../../steps/frames.ts';
import { Cancelled, Channel } from '../../worker/client.ts';
import type { HintFrame } from '../telling.tsx';
import { boardKey, countAssist, game, makeMove, outcome, position, setPaused } from './session.ts';
import { style } from './settings.ts';
import { hush, say, sayFailure } from './voice.ts';

export interface HintAdvice {
  kind: 'hint';
  /** One step, or for a player without notes the walkthrough's moves up to the next answer. */
  steps: Step[];
  isWalkthrough: boolean;
  frames: HintFrame[];
  /** The code that shows it, which is no part of the first load. */
  telling: typeof import('../telling.tsx');
  at: number;
  depth: Depth;
}

export type Advice = HintAdvice | ({ kind: 'mistakes' } & Mistakes);

const LIMITS = { timeoutMs: 30_000 };

export const advice: Signal<Advice | undefined> = signal();
export const thinking: Signal<boolean> = signal(false);

/** The hint's picture and words at its present depth. */
export const hintFrame: ReadonlySignal<HintFrame | undefined> = computed(() => {
  const given = advice.value;
  return given?.kind === 'hint' ? given.telling.atDepth(given.frames[given.at], given.depth) : undefined;
});

const channel = new Channel();
let queue: Promise<void> = Promise.resolve();

export function dismiss(): void {
  channel.cancel();
  advice.value = undefined;
}

boardKey.subscribe(dismiss);
computed(() => style.value.classic).subscribe(dismiss);

/** Presses take their turn, so that a second one acts on what the first finds, however soon it comes. */
function inTurn(action: () => Promise<void>): void {
  setPaused(false);
  const run = async (): Promise<void> => {
    thinking.value = true;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Cancelled)) await sayFailure(error);
    } finally {
      thinking.value = false;
    }
  };
  queue = queue.then(run);
}

function give(given: Advice, isNew: boolean = true): void {
  batch(() => {
    hush();
    if (isNew) countAssist();
    advice.value = given;
  });
}

async function askForReview(): Promise<Extract<Review, { status: 'solved' }> | undefined> {
  const review = await channel.run((api) => api.review(position.value, LIMITS));
  if (review.status === 'solved') return review;
  say(local(gameWords).coach.noAnswer[review.status], 'warning');
  return undefined;
}

async function findHint(depth: Depth, isNew: boolean = true): Promise<void> {
  if (outcome.value !== 'open') return;
  const askedAbout = boardKey.value;
  const telling = await withWords(import('../telling.tsx'));
  const review = askedAbout === boardKey.value && (await askForReview());
  if (!review) return;
  if (review.right.length > 0) return give({ kind: 'mistakes', ...review });
  const { puzzle, grid } = position.value;
  const candidates = impliedCandidates(position.value, style.value.classic);
  const isWalkthrough = !style.value.classic && !hasNotes(position.value);
  const options = { entries: grid, lang: language.value, ...LIMITS };
  const classic = style.value.classic && !game.value.technique;
  const found = await channel.run(async (api) => {
    if (isWalkthrough) {
      const walk = await api.walkthrough(puzzle, { ...options, until: 'placement' });
      return { ...walk, steps: walk.moves.map(telling.stepOfMove) };
    }
    const hint = await api.hint(puzzle, { ...options, candidates, classic });
    return { ...hint, steps: hint.status === 'step' ? [hint.step] : [] };
  });
  const { steps } = found;
  if (found.status === 'mistake') say(found.text, 'bad');
  else if (found.status !== 'step' && found.status !== 'solved')
    say(local(gameWords).coach.noAnswer[found.status], 'warning');
  else if (steps.length > 0) {
    const frames = telling.framesThrough(puzzle, steps, candidates);
    give({ kind: 'hint', steps, isWalkthrough, frames, telling, at: 0, depth }, isNew);
  }
}

// Whoever could not read a hint gets it again in the new language, and that is no more help than they had.
language.subscribe(() => {
  const given = advice.value;
  if (given?.kind === 'mistakes' || !(given || thinking.value)) return;
  inTurn(async () => {
    if (advice.value?.kind === 'hint') await findHint(advice.value.depth, false);
  });
});

export function adjustHint(changes: Partial<Pick<HintAdvice, 'at' | 'depth'>>): void {
  if (advice.value?.kind === 'hint') advice.value = { ...advice.value, ...changes };
}

/** Carries out the advice on show. */
export function followAdvice(): void {
  const given = advice.value;
  if (!given) return;
  if (given.kind === 'mistakes') {
    makeMove((now) => correct(now, given));
    say(local(gameWords).coach.cleared(given.right.length), 'good');
  } else {
    const last = given.steps[given.steps.length - 1];
    makeMove((now) =>
      followStep(now, given.isWalkthrough ? { place: last.place, remove: [] } : last, style.value),
    );
    say(local(gameWords).coach.applied(last.code), 'echo');
  }
  dismiss();
}

export function pressHint(): void {
  inTurn(async () => {
    if (!advice.value) await findHint('proof');
    else if (advice.value.kind === 'hint' && advice.value.depth !== 'proof') adjustHint({ depth: 'proof' });
    else followAdvice();
  });
}

/** A hint that starts with where to look, and tells more at each press. */
export function pressNudge(): void {
  inTurn(async () => {
    if (advice.value?.kind !== 'hint') await findHint('where');
    else adjustHint({ depth: advice.value.depth === 'where' ? 'idea' : 'proof' });
  });
}

export function pressCheck(): void {
  inTurn(async () => {
    if (advice.value?.kind === 'mistakes') return followAdvice();
    dismiss();
    const review = outcome.value === 'open' ? await askForReview() : undefined;
    if (review?.right.length) give({ kind: 'mistakes', ...review });
    else if (review) say(local(gameWords).coach.noErrors, 'good');
  });
}

export function pressSolution(): void {
  inTurn(async () => {
    const review = outcome.value === 'open' ? await askForReview() : undefined;
    if (!review) return;
    countAssist();
    makeMove((now) => reveal(now, review.solution));
  });
}
