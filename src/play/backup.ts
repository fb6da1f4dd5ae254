// All of a player's progress as one JSON file.
import * as v from 'valibot';
import { errorsOf } from '../language/catalogue.ts';
import { PLAYING } from '../language/en/errors/playing.ts';
import { type Result, readResult } from './results.ts';
import { readSave, type TimedGame, writeSave } from './save.ts';

export interface Backup {
  /** A puzzle may have several, if it was played in different ways. */
  games: TimedGame[];
  /** By the puzzle's id. */
  results: Map<string, Result>;
  /** How often the player was helped, by the puzzle's id. Version 1 has none. */
  help: Map<string, number>;
}

const fault = errorsOf(PLAYING);

const FORMAT = 'skyscrapers-progress';
const VERSION = 2;

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const StoredFile = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  games: v.fallback(v.array(v.unknown()), []),
  results: v.fallback(v.record(v.string(), v.unknown()), {}),
  help: v.fallback(v.record(v.string(), v.fallback(Amount, 1)), {}),
});
const StoredGame = v.object({ save: v.string(), seconds: v.optional(v.unknown()) });

export function writeBackup({ games, results, help }: Backup): string {
  const stored = games.map(({ save, seconds }) => ({ save: writeSave(save), seconds }));
  return JSON.stringify(
    {
      format: FORMAT,
      version: VERSION,
      games: stored,
      results: Object.fromEntries(results),
      help: Object.fromEntries(help),
    },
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

function readGame(data: unknown): (TimedGame & { isWhole: boolean }) | undefined {
  const { success, output } = v.safeParse(StoredGame, data);
  const read = success ? readSave(output.save) : undefined;
  if (!success || !read) return undefined;
  const seconds = v.is(Amount, output.seconds) ? output.seconds : undefined;
  return { save: read.save, seconds: seconds ?? 0, isWhole: seconds !== undefined && read.intact };
}

/** Keeps all that can be read, and counts what cannot. Throws `PuzzleError` for any other file. */
export function readBackup(text: string): Backup & Losses {
  const file = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), StoredFile), text);
  if (!file.success) throw fault('not-progress-file', { isJson: file.issues[0].type !== 'parse_json' });
  const { version, ...stored } = file.output;
  if (version !== 1 && version !== VERSION) throw fault('progress-version', { version });
  const read = stored.games.flatMap((data) => readGame(data) ?? []);
  const games = read.map(({ save, seconds }) => ({ save, seconds }));
  const results = new Map<string, Result>();
  for (const [id, data] of Object.entries(stored.results)) {
    const result = readResult(data);
    if (result) results.set(id, result);
  }
  const damaged = stored.games.length - games.length + Object.keys(stored.results).length - results.size;
  const help = new Map(Object.entries(stored.help));
  return { games, results, help, damaged, partial: read.filter(({ isWhole }) => !isWhole).length };
}
