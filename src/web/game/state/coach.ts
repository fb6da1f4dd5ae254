// The wand, the thumb and the sad face. Each asks the worker; the first two show first and act on a second press.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { counted } from '../../../language/en/names.ts';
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
import type { Depth } from '../../steps/frames.ts';
import { Cancelled, Channel, messageOf } from '../../worker/client.ts';
import type { HintFrame } from '../telling.tsx';
import { boardKey, countAssist, game, makeMove, outcome, position, setPaused } from './session.ts';
import { style } from './settings.ts';
import { hush, say } from './voice.ts';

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
export const NO_ANSWER: Record<'multiple' | 'unsolvable' | 'unknown', string> = {
  multiple: 'This puzzle has several solutions, so reasoning alone cannot finish it.',
  unsolvable: 'This puzzle has no solution. The Solver page can find the clue at fault.',
  unknown: 'No answer was found in the time allowed.',
};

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
      if (!(error instanceof Cancelled)) say(messageOf(error), 'bad');
    } finally {
      thinking.value = false;
    }
  };
  queue = queue.then(run);
}

function give(given: Advice): void {
  batch(() => {
    hush();
    countAssist();
    advice.value = given;
  });
}

async function askForReview(): Promise<Extract<Review, { status: 'solved' }> | undefined> {
  const review = await channel.run((api) => api.review(position.value, LIMITS));
  if (review.status === 'solved') return review;
  say(NO_ANSWER[review.status], 'warning');
  return undefined;
}

async function findHint(depth: Depth): Promise<void> {
  if (outcome.value !== 'open') return;
  const askedAbout = boardKey.value;
  const telling = await import('../telling.tsx');
  const review = askedAbout === boardKey.value && (await askForReview());
  if (!review) return;
  if (review.right.length > 0) return give({ kind: 'mistakes', ...review });
  const { puzzle, grid } = position.value;
  const candidates = impliedCandidates(position.value, style.value.classic);
  const isWalkthrough = !style.value.classic && !hasNotes(position.value);
  const options = { entries: grid, ...LIMITS };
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
  else if (found.status !== 'step' && found.status !== 'solved') say(NO_ANSWER[found.status], 'warning');
  else if (steps.length > 0) {
    const frames = telling.framesThrough(puzzle, steps, candidates);
    give({ kind: 'hint', steps, isWalkthrough, frames, telling, at: 0, depth });
  }
}

export function adjustHint(changes: Partial<Pick<HintAdvice, 'at' | 'depth'>>): void {
  if (advice.value?.kind === 'hint') advice.value = { ...advice.value, ...changes };
}

/** Carries out the advice on show. */
export function followAdvice(): void {
  const given = advice.value;
  if (!given) return;
  if (given.kind === 'mistakes') {
    makeMove((now) => correct(now, given));
    say(`Cleared ${counted(given.right.length, 'error')}.`, 'good');
  } else {
    const last = given.steps[given.steps.length - 1];
    makeMove((now) =>
      followStep(now, given.isWalkthrough ? { place: last.place, remove: [] } : last, style.value),
    );
    say(`Applied ${last.code}.`, 'echo');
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
    else if (review) say('No errors so far.', 'good');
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
