// The game on screen. Every change goes through `update`, which saves it at once.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { kindOf } from '../../../model/describe.ts';
import { type Move, newGame, type Position, play, positionOf } from '../../../play/game.ts';
import { type Outcome, outcomeOf } from '../../../play/judge.ts';
import { hasOwnMoves, idOf, type Save } from '../../../play/save.ts';
import { askToPersist, watchStored, writeText } from '../../storage.ts';
import {
  forgetSave,
  gameKey,
  loadHelp,
  loadPaused,
  loadSave,
  loadSeconds,
  storeGame,
  storePaused,
  storeResult,
  storeSave,
} from './shelf.ts';

export const CURRENT_KEY = 'current';

const BLANK: Save = { ...newGame({ size: 1 }), assists: 0, playedAt: 0 };
const current = signal(BLANK);
const isPaused = signal(false);

export const game: ReadonlySignal<Save> = current;
/** False until the first puzzle has been opened. */
export const isOpen: ReadonlySignal<boolean> = computed(() => current.value !== BLANK);
export const gameId: ReadonlySignal<string> = computed(() => idOf(current.value));
export const position: ReadonlySignal<Position> = computed(() => positionOf(current.value));
export const outcome: ReadonlySignal<Outcome> = computed(() => outcomeOf(current.value));
export const seconds: Signal<number> = signal(0);
export const paused: ReadonlySignal<boolean> = isPaused;

/** Changes whenever the board does, which is when anything said about it goes stale. */
export const boardKey: ReadonlySignal<string> = computed(() => {
  const { grid, notes } = position.value;
  return JSON.stringify([gameId.value, grid, notes]);
});

function keep(save: Save): void {
  current.value = save;
  storeGame({ save, seconds: seconds.value });
  writeText(CURRENT_KEY, gameId.value);
}

function withHelp(save: Save): Save {
  return { ...save, assists: Math.max(save.assists, loadHelp(idOf(save))) };
}

/**
 * Puts a game on screen, which does not count as playing it. The one before stays in storage if there is anything
 * to come back to.
 */
export function show(save: Save): void {
  const id = idOf(save);
  const isSpent = !hasOwnMoves(current.value) || outcome.value === 'solved';
  if (isOpen.value && isSpent && gameId.value !== id) forgetSave(gameId.value);
  batch(() => {
    seconds.value = loadSeconds(id);
    isPaused.value = loadPaused(id);
    keep(withHelp(save));
  });
  if (hasOwnMoves(save)) askToPersist();
}

export function setPaused(pauses: boolean): void {
  if (pauses !== isPaused.value) storePaused(gameId.value, pauses);
  isPaused.value = pauses;
}

/** Notes what has been learnt about the game without counting as play. */
export function annotate(facts: Partial<Pick<Save, 'level' | 'score' | 'assists'>>): void {
  current.value = { ...current.value, ...facts };
  storeSave(current.value);
}

export function countAssist(): void {
  annotate({ assists: current.value.assists + 1 });
}

export function update(change: (save: Save) => Save): void {
  const after = change(current.value);
  if (after === current.value) return;
  askToPersist();
  batch(() => {
    keep({ ...after, playedAt: Date.now() });
    if (outcome.value !== 'solved') return;
    const { puzzle, level, technique } = after;
    // The steps that a practice puzzle starts with are help too.
    const assists = withHelp(after).assists + (technique ? 1 : 0);
    const result = { kind: kindOf(puzzle), level, assists, seconds: Math.floor(seconds.value) };
    storeResult(gameId.value, { version: 2, ...result, solvedAt: Date.now() });
  });
}

export function makeMove(build: (position: Position) => Move): void {
  update((save) => play(save, build(position.value)));
}

/** Takes over what another tab has done to this game, or with `takesTime` a game that has taken its place. */
export function catchUp({ takesTime }: { takesTime?: boolean } = {}): void {
  if (!isOpen.value) return;
  const { save, damaged } = loadSave(gameId.value);
  if (!save || damaged) return;
  batch(() => {
    current.value = withHelp(save);
    seconds.value = Math.max(takesTime ? 0 : seconds.value, loadSeconds(gameId.value));
  });
}

watchStored((key) => key === gameKey(gameId.value) && catchUp());
// A tab that was asleep has missed those events.
document.addEventListener('visibilitychange', () => catchUp());
