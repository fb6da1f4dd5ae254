// What to generate for a worksheet.

import { LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { freshSeed } from '../generate/generate.ts';
import { levelsEverFound, levelsFor } from '../generate/offers/levels.ts';
import { planOf } from '../generate/options.ts';
import { sampleRulesOf } from '../generate/sample.ts';
import type { GenerateOptions } from '../generate/types.ts';
import { printError } from './errors.ts';
import { assertPuzzleCount } from './options.ts';

export interface Order {
  options: GenerateOptions;
  /** In place of `options`, those of each size, when there are several. */
  sizes?: readonly GenerateOptions[];
  /** In place of their level. */
  levels?: readonly Level[];
  /** For each pupil: in all, or a number for each level of each size. */
  count: number | readonly number[];
  /** Climb through the levels that there are, up to that of the options. */
  rising: boolean;
  /** 0 if all get the same sheet. */
  pupils: number;
}

export interface Batch {
  options: GenerateOptions;
  count: number;
}

/** Equal shares of the rungs, or, with fewer puzzles than rungs, even strides that end at the top. */
export function spreadOver<Rung>(count: number, ladder: readonly Rung[]): Rung[] {
  const steps = ladder.length - 1;
  if (count === 1) return [ladder[steps]];
  const rung = (at: number): number =>
    count > steps ? Math.floor((at * (steps + 1)) / count) : Math.round((at * steps) / (count - 1));
  return Array.from({ length: count }, (_, at) => ladder[rung(at)]);
}

function sharesOf(count: number, parts: number): number[] {
  const shares = new Array<number>(parts).fill(0);
  for (const part of spreadOver(count, [...shares.keys()])) shares[part]++;
  return shares;
}

/** A rare level is on it only as the top that was asked for. */
function ladderOf(options: GenerateOptions): Level[] {
  const top = options.level ?? 'hard';
  const reliable = levelsFor(options);
  const isAskedFor = (level: Level): boolean =>
    level === options.level && (levelsEverFound(options) ?? LEVELS).includes(level);
  const ladder = LEVELS.slice(0, LEVELS.indexOf(top) + 1).filter(
    (level) => reliable.includes(level) || isAskedFor(level),
  );
  return ladder.length > 0 ? ladder : [top];
}

/** The options of each batch of one size. */
function levelledOptions(options: GenerateOptions, { sizes, levels, rising }: Order): GenerateOptions[] {
  const { size } = planOf({ ...options, level: undefined }).rules;
  if (!sizes && !levels && !rising) return [options];
  const ladder = levels ?? (rising ? ladderOf(options) : [options.level]);
  const known = options.attempts === undefined ? levelsEverFound(options) : undefined;
  const lacking = ladder.find((level) => level && known?.length && !known.includes(level));
  // The generator would say so too, but only after the batches before it were made.
  if (lacking && known) throw printError('print-level-lacking', { size, level: lacking, levels: known });
  // With one seed for all, the first puzzles of the levels could share their solution.
  return ladder.map((level) => ({ ...options, level, seed: `${options.seed} ${level}` }));
}

export function totalOf({ count, pupils }: Order): number {
  return Math.max(1, pupils) * [count].flat().reduce((total, some) => total + some, 0);
}

/** A batch for each level of each size. Throws `PuzzleError` at once for options that the generator would refuse. */
export function batchesOf(order: Order): Batch[] {
  const { options, count, pupils, sizes = [options] } = order;
  assertPuzzleCount(totalOf(order), pupils);
  const seed = options.seed ?? freshSeed();
  const bySize = sizes.map((sized) => levelledOptions({ ...sized, seed }, order));
  const counts =
    typeof count === 'number'
      ? sharesOf(count, sizes.length).flatMap((share, at) => sharesOf(share, bySize[at].length))
      : count;
  const all = bySize.flat();
  if (counts.length !== all.length)
    throw printError('print-counts', { given: counts.length, needed: all.length });
  for (const batch of all) planOf(batch);
  return all
    .map((batch, at) => ({ options: batch, count: counts[at] * Math.max(1, pupils) }))
    .filter((batch) => batch.count > 0);
}

/** A puzzle that takes as much room as those that the options will give. */
export function standInFor(options: GenerateOptions): Puzzle {
  const plan = planOf({ ...options, level: undefined });
  const rules = sampleRulesOf(plan);
  const left = Array.from({ length: rules.size }, (_, row) => (row === 0 ? 1 : 0));
  return plan.clues === 'none' ? rules : { ...rules, left };
}

/** How many make a page, for when no count is given. */
export function pageful({ size }: Puzzle): number {
  if (size <= 7) return 4;
  return size <= 9 ? 2 : 1;
}
