// All of a player's progress as one JSON file.
import * as v from 'valibot';
import { PuzzleError } from '../data/errors.ts';
import { type Result, readResult } from './results.ts';
import { readSave, type Save, writeSave } from './save.ts';

export interface Backup {
  games: { save: Save; seconds: number }[];
  /** By the puzzle's id. */
  results: Map<string, Result>;
}

const FORMAT = 'skyscrapers-progress';
const VERSION = 1;

const StoredFile = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.fallback(v.array(v.unknown()), []),
  results: v.fallback(v.record(v.string(), v.unknown()), {}),
});
const StoredGame = v.object({ save: v.string(), seconds: v.optional(v.unknown()) });
const Seconds = v.pipe(v.number(), v.finite(), v.minValue(0));

export function writeBackup({ games, results }: Backup): string {
  const stored = games.map(({ save, seconds }) => ({ save: writeSave(save), seconds }));
  return JSON.stringify(
    { format: FORMAT, version: VERSION, games: stored, results: Object.fromEntries(results) },
    null,
    1,
  );
}

export interface Losses {
  /** Games and results that were skipped. */
  damaged: number;
  /** Games that were kept without their time, or without their last moves. */
  partial: number;
}

function readGame(data: unknown): (Backup['games'][number] & { isWhole: boolean }) | undefined {
  const { success, output } = v.safeParse(StoredGame, data);
  const read = success ? readSave(output.save) : undefined;
  if (!success || !read) return undefined;
  const seconds = v.is(Seconds, output.seconds) ? output.seconds : undefined;
  return { save: read.save, seconds: seconds ?? 0, isWhole: seconds !== undefined && read.intact };
}

/** Keeps all that can be read, and counts what cannot. Throws `PuzzleError` for any other file. */
export function readBackup(text: string): Backup & Losses {
  const file = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), StoredFile), text);
  if (!file.success) {
    const cause =
      file.issues[0].type === 'parse_json' ? 'it is cut off, or is not JSON' : 'Export did not write it';
    throw new PuzzleError(`this is not a whole progress file: ${cause}`);
  }
  const { version, ...stored } = file.output;
  if (version !== VERSION)
    throw new PuzzleError(`this progress file has version ${version}, which needs a newer release`);
  const read = stored.games.flatMap((data) => readGame(data) ?? []);
  const games = read.map(({ save, seconds }) => ({ save, seconds }));
  const results = new Map<string, Result>();
  for (const [id, data] of Object.entries(stored.results)) {
    const result = readResult(data);
    if (result) results.set(id, result);
  }
  const damaged = stored.games.length - games.length + Object.keys(stored.results).length - results.size;
  return { games, results, damaged, partial: read.filter(({ isWhole }) => !isWhole).length };
}
