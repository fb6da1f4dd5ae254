// The game on screen. Every change goes through `update`, which saves it at once.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { kindOf } from '../../../play/describe.ts';
import { type Move, newGame, type Position, play, positionOf } from '../../../play/game.ts';
import { type Outcome, outcomeOf } from '../../../play/judge.ts';
import { idOf, type Save } from '../../../play/save.ts';
import { watchStored, writeText } from '../../storage.ts';
import { forgetSave, gameKey, loadSave, loadSeconds, storeResult, storeSave, storeSeconds } from './shelf.ts';

export const CURRENT_KEY = 'current';

const BLANK: Save = { ...newGame({ size: 1 }), assists: 0, playedAt: 0 };
const current = signal(BLANK);

export const game: ReadonlySignal<Save> = current;
/** False until the first puzzle has been opened. */
export const isOpen: ReadonlySignal<boolean> = computed(() => current.value !== BLANK);
export const gameId: ReadonlySignal<string> = computed(() => idOf(current.value));
export const position: ReadonlySignal<Position> = computed(() => positionOf(current.value));
export const outcome: ReadonlySignal<Outcome> = computed(() => outcomeOf(current.value));
export const seconds: Signal<number> = signal(0);
export const paused: Signal<boolean> = signal(false);

/** Changes whenever the board does, which is when anything said about it goes stale. */
export const boardKey: ReadonlySignal<string> = computed(() => {
  const { grid, notes } = position.value;
  return JSON.stringify([gameId.value, grid, notes]);
});

function keep(save: Save): void {
  current.value = { ...save, playedAt: Date.now() };
  storeSave(current.value);
  storeSeconds(gameId.value, seconds.value);
  writeText(CURRENT_KEY, gameId.value);
}

/** Puts a game on screen. The one before stays in storage if there is anything to come back to. */
export function show(save: Save): void {
  const isSpent = current.value.moves.length === 0 || outcome.value === 'solved';
  if (isOpen.value && isSpent && gameId.value !== idOf(save)) forgetSave(gameId.value);
  batch(() => {
    seconds.value = loadSeconds(idOf(save));
    paused.value = false;
    keep(save);
  });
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
  batch(() => {
    keep(after);
    if (outcome.value !== 'solved') return;
    const { puzzle, level, assists } = after;
    const result = { kind: kindOf(puzzle), level, assists, seconds: Math.floor(seconds.value) };
    storeResult(gameId.value, { version: 1, ...result, solvedAt: Date.now() });
  });
}

export function makeMove(build: (position: Position) => Move): void {
  update((save) => play(save, build(position.value)));
}

/** Takes over what another tab, or an import, has done to this game. */
export function catchUp(): void {
  if (!isOpen.value) return;
  const { save, damaged } = loadSave(gameId.value);
  if (!save || damaged) return;
  batch(() => {
    current.value = save;
    seconds.value = Math.max(seconds.value, loadSeconds(gameId.value));
  });
}

watchStored((key) => key === gameKey(gameId.value) && catchUp());
// A tab that was asleep has missed those events.
document.addEventListener('visibilitychange', catchUp);
