// The games that a puzzle's number or link does not open: another device's version, or one that was discarded or
// played again. Each has a key of its own.
import * as v from 'valibot';
import { outcomeOf } from '../../../play/judge.ts';
import { hasOwnMoves, idOf, readSave, type TimedGame, writeSave } from '../../../play/save.ts';
import { readStored, removeStored, storedKeys, writeStored } from '../../storage.ts';
import { forgetSave, loadGame, storeGame } from './shelf.ts';

export interface Shelved extends TimedGame {
  /** Only a spare has one. */
  key?: string;
  /** In milliseconds since 1970. */
  discardedAt?: number;
}

/** Older ones make room. An unfinished game that was not discarded always stays. */
const MOST_ENDED_KEPT = 20;

const Stored = v.object({
  version: v.literal(1),
  save: v.string(),
  seconds: v.fallback(v.number(), 0),
  discardedAt: v.fallback(v.optional(v.number()), undefined),
});

export function listSpares(id?: string): Shelved[] {
  return storedKeys(id ? `spare:${id}:` : 'spare:').flatMap((key) => {
    const { success, output } = v.safeParse(Stored, readStored(key));
    const save = success && readSave(output.save)?.save;
    return save ? [{ key, save, seconds: output.seconds, discardedAt: output.discardedAt }] : [];
  });
}

export function hasEnded({ save, discardedAt }: Shelved): boolean {
  return discardedAt !== undefined || outcomeOf(save) !== 'open';
}

export function latestFirst(a: Shelved, b: Shelved): number {
  return (b.discardedAt ?? b.save.playedAt) - (a.discardedAt ?? a.save.playedAt);
}

export function storeSpare({ save, seconds, discardedAt, key }: Shelved): void {
  const place = key ?? `spare:${idOf(save)}:${Math.random().toString(36).slice(2)}`;
  writeStored(place, { version: 1, save: writeSave(save), seconds, discardedAt });
  const others = listSpares().filter((spare) => spare.key !== place && hasEnded(spare));
  others.sort(latestFirst).slice(MOST_ENDED_KEPT).forEach(removeSpare);
}

export function removeSpare({ key }: Shelved): void {
  if (key) removeStored(key);
}

/** Clears the puzzle's place on the shelf, and keeps the game that was there as a spare. */
export function putAside(id: string, discardedAt?: number): void {
  const game = loadGame(id);
  if (game && hasOwnMoves(game.save)) storeSpare({ ...game, discardedAt });
  forgetSave(id);
}

/** Makes a spare the game that its puzzle opens on. */
export function takeUp(spare: Shelved): void {
  removeSpare(spare);
  putAside(idOf(spare.save));
  storeGame(spare);
}

export function discard(game: Shelved): void {
  if (game.key) storeSpare({ ...game, discardedAt: Date.now() });
  else putAside(idOf(game.save), Date.now());
}

/** Undoes `discard`. A game of the same puzzle that has been begun since keeps its place. */
export function restore(spare: Shelved): void {
  const other = loadGame(idOf(spare.save));
  if (other && hasOwnMoves(other.save)) storeSpare({ ...spare, discardedAt: undefined });
  else takeUp(spare);
}
