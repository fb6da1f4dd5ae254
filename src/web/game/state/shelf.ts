// The player's saves and results in storage. Each game has keys of its own, so tabs never overwrite each other's,
// and its time is apart from its moves, so a clock that ticks in one tab cannot undo a move made in another.
import { betterResult, type Result, readResult } from '../../../play/results.ts';
import { idOf, readSave, type Save, type TimedGame, writeSave } from '../../../play/save.ts';
import { readStored, readText, removeStored, storedKeys, writeStored, writeText } from '../../storage.ts';

export const gameKey = (id: string): string => `game:${id}`;

function idsUnder(prefix: string): string[] {
  return storedKeys(prefix).map((key) => key.slice(prefix.length));
}

/** Text that cannot be read in full is set aside, not overwritten: it may be a later release's. */
export function loadSave(id: string): { save?: Save; damaged: boolean } {
  const text = readText(gameKey(id));
  if (text === undefined) return { damaged: false };
  const read = readSave(text);
  if (!read?.intact) writeText(`unreadable:${id}`, text);
  return { save: read?.save, damaged: !read?.intact };
}

export function storeSave(save: Save): void {
  writeText(gameKey(idOf(save)), writeSave(save));
}

export function loadGame(id: string): TimedGame | undefined {
  const { save } = loadSave(id);
  return save && { save, seconds: loadSeconds(id) };
}

export function storeGame({ save, seconds }: TimedGame): void {
  storeSave(save);
  storeSeconds(idOf(save), seconds);
}

export function listGames(): TimedGame[] {
  return idsUnder('game:').flatMap((id) => loadGame(id) ?? []);
}

export function forgetSave(id: string): void {
  storeHelp(id, loadHelp(id));
  for (const prefix of ['game', 'time', 'paused']) removeStored(`${prefix}:${id}`);
}

function loadAmount(key: string): number {
  const amount = readStored(key);
  return typeof amount === 'number' && amount > 0 && Number.isFinite(amount) ? amount : 0;
}

/** Help is remembered by puzzle, and outlasts the game: who has seen the solution still knows it. */
export function loadHelp(id: string): number {
  return Math.max(loadAmount(`help:${id}`), loadSave(id).save?.assists ?? 0, loadResult(id)?.assists ?? 0);
}

export function storeHelp(id: string, assists: number): void {
  if (assists > loadAmount(`help:${id}`)) writeStored(`help:${id}`, assists);
}

export function listHelp(): Map<string, number> {
  const ids = [...idsUnder('help:'), ...idsUnder('game:')];
  return new Map(ids.map((id) => [id, loadHelp(id)] as const).filter(([, assists]) => assists > 0));
}

export function loadPaused(id: string): boolean {
  return readStored(`paused:${id}`) === true;
}

export function storePaused(id: string, isPaused: boolean): void {
  if (isPaused) writeStored(`paused:${id}`, true);
  else removeStored(`paused:${id}`);
}

export function loadSeconds(id: string): number {
  return loadAmount(`time:${id}`);
}

export function storeSeconds(id: string, seconds: number): void {
  writeStored(`time:${id}`, Math.floor(seconds));
}

export function loadResult(id: string): Result | undefined {
  return readResult(readStored(`result:${id}`));
}

/** Returns whether it is the first for its puzzle, or better than the one before. */
export function storeResult(id: string, result: Result): boolean {
  const isBest = betterResult(loadResult(id), result) === result;
  if (isBest) writeStored(`result:${id}`, result);
  return isBest;
}

export function listResults(): Map<string, Result> {
  const results = new Map<string, Result>();
  for (const id of idsUnder('result:')) {
    const result = loadResult(id);
    if (result) results.set(id, result);
  }
  return results;
}
