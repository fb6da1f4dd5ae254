// The player's saves and results in storage. Each game has keys of its own, so tabs never overwrite each other's,
// and its time is apart from its moves, so a clock that ticks in one tab cannot undo a move made in another.
import { betterResult, type Result, readResult } from '../../../play/results.ts';
import { idOf, readSave, type Save, writeSave } from '../../../play/save.ts';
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

export function forgetSave(id: string): void {
  removeStored(gameKey(id));
  removeStored(`time:${id}`);
}

/** The most recently played first. */
export function listSaves(): Save[] {
  const saves = idsUnder('game:').flatMap((id) => loadSave(id).save ?? []);
  return saves.sort((a, b) => b.playedAt - a.playedAt);
}

export function loadSeconds(id: string): number {
  const seconds = readStored(`time:${id}`);
  return typeof seconds === 'number' && seconds > 0 && Number.isFinite(seconds) ? seconds : 0;
}

export function storeSeconds(id: string, seconds: number): void {
  writeStored(`time:${id}`, Math.floor(seconds));
}

export function loadResult(id: string): Result | undefined {
  return readResult(readStored(`result:${id}`));
}

export function storeResult(id: string, result: Result): void {
  writeStored(`result:${id}`, betterResult(loadResult(id), result));
}

export function listResults(): Map<string, Result> {
  const results = new Map<string, Result>();
  for (const id of idsUnder('result:')) {
    const result = loadResult(id);
    if (result) results.set(id, result);
  }
  return results;
}
