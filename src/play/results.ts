// What is remembered of a solved puzzle.
import * as v from 'valibot';
import { LEVELS, type Level } from '../data/puzzle.ts';

export interface Result {
  version: 1;
  /** The size and variant, as `kindOf` names them. */
  kind: string;
  level?: Level;
  seconds: number;
  assists: number;
  /** In milliseconds since 1970. */
  solvedAt: number;
}

const Amount = v.pipe(v.number(), v.minValue(0));
const StoredResult = v.object({
  version: v.literal(1),
  kind: v.string(),
  level: v.optional(v.picklist(LEVELS)),
  seconds: Amount,
  assists: Amount,
  solvedAt: Amount,
});

export function readResult(data: unknown): Result | undefined {
  const parsed = v.safeParse(StoredResult, data);
  return parsed.success ? parsed.output : undefined;
}

/** Of two results for one puzzle: an unaided one, else the faster. */
export function betterResult(old: Result | undefined, fresh: Result): Result {
  if (!old) return fresh;
  const unaidedFirst = Math.sign(fresh.assists) - Math.sign(old.assists);
  return (unaidedFirst || fresh.seconds - old.seconds) < 0 ? fresh : old;
}

/** The fastest of the results that had no help. */
export function bestTime(results: readonly Result[]): number | undefined {
  const times = results.filter(({ assists }) => assists === 0).map(({ seconds }) => seconds);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** "0:05", "12:30", "1:02:03". */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
