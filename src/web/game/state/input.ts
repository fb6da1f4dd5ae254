// From presses on the board and the keypad to moves.

import { type Signal, signal } from '@preact/signals';
import { type Cell, EMPTY, type Mark } from '../../../data/puzzle.ts';
import { gameWords } from '../../../language/areas/app/game.ts';
import {
  isPlayable,
  lastCheckpoint,
  type Move,
  type Position,
  playableCells,
  seek,
  toggleCheckpoint,
} from '../../../play/game.ts';
import { answer, erase, note, restart, shownCandidates } from '../../../play/moves.ts';
import type { Press } from '../../board/listeners.ts';
import { describeLot } from '../../board/lot.tsx';
import { isSameCell } from '../../board/places.ts';
import { local } from '../../language.ts';
import { game, gameId, makeMove, outcome, paused, position, setPaused, update } from './session.ts';
import { settings, style } from './settings.ts';
import { say } from './voice.ts';

export const selected: Signal<Cell | undefined> = signal();
export const takingNotes: Signal<boolean> = signal(false);
/** In digit-first entry, the key that each tap on the board stands for. 0 is the eraser. */
export const armed: Signal<number | undefined> = signal();

gameId.subscribe(() => {
  selected.value = undefined;
  armed.value = undefined;
});

function edit({ row, col }: Cell, build: (position: Position) => Move): void {
  if (outcome.value !== 'open' || paused.value) return;
  const before = game.value;
  makeMove(build);
  if (game.value === before) return;
  if (
    outcome.value === 'open' &&
    playableCells(before.puzzle).every((cell) => position.value.grid[cell.row][cell.col])
  ) {
    say(local(gameWords).moves.fullButBroken);
    return;
  }
  const candidates = shownCandidates(position.value, style.value.classic)[row][col];
  const lot = { value: position.value.grid[row][col], given: false, candidates, marks: {} };
  say(describeLot(before.puzzle, { row, col }, lot), 'echo');
}

/** Writes a height into a cell, as its answer or as a note. 0 erases. */
export function enter({ row, col }: Cell, value: number, asNote: boolean = takingNotes.value): void {
  if (
    asNote &&
    value !== EMPTY &&
    position.value.grid[row][col] !== EMPTY &&
    isPlayable(game.value.puzzle, { row, col })
  ) {
    say(local(gameWords).moves.noNotesHere);
    return;
  }
  edit({ row, col }, (now) => {
    if (value === EMPTY) return erase(now, { row, col });
    if (asNote) return note(now, { row, col, value }, style.value);
    return answer(now, { row, col, value }, style.value);
  });
}

export function pressKeypad(value: number): void {
  if (settings.value.digitFirst) armed.value = armed.value === value ? undefined : value;
  else if (!selected.value) say(local(gameWords).moves.noCellChosen);
  else if (!isPlayable(game.value.puzzle, selected.value)) say(local(gameWords).moves.isGiven);
  else enter(selected.value, value);
}

/** Whether the last move deleted this candidate, and so left the cell's answer. */
function leftTheAnswer({ row, col, value }: Mark): boolean {
  const [change] = game.value.moves[game.value.cursor - 1]?.changes ?? [];
  const { entry, notes = [] } = isSameCell(change, { row, col }) ? change : {};
  return entry !== value && notes.length === 2 && notes.includes(value);
}

function pressCandidate({ row, col, button, event }: Press, value: number): void {
  const mark = { row, col, value };
  const isAnswered = position.value.grid[row][col] !== EMPTY;
  const byFinger = (event as PointerEvent).pointerType === 'touch';
  if (button === 'right') {
    if (!isAnswered) enter(mark, value, false);
  } else if (button === 'middle' || event.shiftKey) edit(mark, (now) => note(now, mark, style.value, true));
  else if (!isAnswered) edit(mark, (now) => note(now, mark, style.value, byFinger ? undefined : false));
  else if (byFinger && leftTheAnswer(mark)) undo();
}

export function pressBoard(press: Press): void {
  const { row, col, button, value } = press;
  if (settings.value.digitFirst && armed.value !== undefined && button === 'left') {
    const isThere = !takingNotes.value && position.value.grid[row][col] === armed.value;
    enter(press, isThere ? EMPTY : armed.value);
  } else if (value !== undefined && style.value.classic) pressCandidate(press, value);
}

function travel(cursor: number | undefined, echo: string): void {
  if (cursor === undefined || cursor < 0 || cursor > game.value.moves.length) return;
  setPaused(false);
  update((save) => seek(save, cursor));
  say(echo, 'echo');
}

export const undo = (): void => travel(game.value.cursor - 1, local(gameWords).moves.undone);
export const redo = (): void => travel(game.value.cursor + 1, local(gameWords).moves.redone);
export const backToCheckpoint = (): void =>
  travel(lastCheckpoint(game.value), local(gameWords).moves.backAtCheckpoint);

export function pressCheckpoint(): void {
  update(toggleCheckpoint);
  const isSet = game.value.checkpoints.includes(game.value.cursor);
  say(local(gameWords).moves[isSet ? 'checkpointSet' : 'checkpointRemoved']);
}

export function startOver(): void {
  setPaused(false);
  makeMove(restart);
  say(local(gameWords).moves.restarted);
}

export function togglePause(): void {
  setPaused(!paused.value && outcome.value === 'open');
}

export function toggleNotes(): void {
  takingNotes.value = !takingNotes.value;
}
