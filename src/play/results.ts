// What is remembered of a solved puzzle.
import * as v from 'valibot';
import { LEVELS, type Level } from '../data/puzzle.ts';
import type { Kind } from '../language/facts/kind.ts';
import { RULES } from '../model/rules.ts';

export interface Result {
  version: 2;
  kind: Kind;
  level?: Level;
  seconds: number;
  assists: number;
  /** In milliseconds since 1970. */
  solvedAt: number;
}

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const FACTS = { level: v.optional(v.picklist(LEVELS)), seconds: Amount, assists: Amount, solvedAt: Amount };
const StoredResult = v.object({
  version: v.literal(2),
  kind: v.object({ size: Amount, rules: v.array(v.string()), isClued: v.boolean() }),
  ...FACTS,
});
const Version1 = v.object({ version: v.literal(1), kind: v.string(), ...FACTS });

/** Version 1 stored the kind as its English name, such as "6×6 parks, sums". These were all of its words. */
const VERSION_1_RULES = new Map([
  ['Skyscraper Sudoku', 'boxes'],
  ['Sudoku', 'boxes'],
  ['parks', 'parks'],
  ['diagonals', 'diagonals'],
  ['sums', 'sums'],
  ['single line', 'singleLine'],
]);

function kindNamed(name: string): Kind | undefined {
  const [, size, words] = /^(\d+)×\1(?: (.+))?$/.exec(name) ?? [];
  const names = words?.split(', ') ?? [];
  if (!size || !names.every((one) => VERSION_1_RULES.has(one))) return undefined;
  const rules = RULES.map(({ id }) => id).filter((id) =>
    names.some((one) => VERSION_1_RULES.get(one) === id),
  );
  return { size: Number(size), rules, isClued: !names.includes('Sudoku') };
}

/** Reads every version. */
export function readResult(data: unknown): Result | undefined {
  const { success, output } = v.safeParse(v.union([StoredResult, Version1]), data);
  if (!success) return undefined;
  if (output.version === 2) return output;
  const kind = kindNamed(output.kind);
  return kind && { ...output, version: 2, kind };
}

/** Equal for the results that compete for one best time. */
export function contestOf({ kind, level }: Pick<Result, 'kind' | 'level'>): string {
  return JSON.stringify([kind.size, kind.isClued, kind.rules.toSorted(), level]);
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
