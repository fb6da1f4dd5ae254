// What to generate for a worksheet.

import { LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { freshSeed } from '../generate/generate.ts';
import { levelsEverFound, levelsFor } from '../generate/offers/levels.ts';
import { planOf } from '../generate/options.ts';
import { sampleRulesOf } from '../generate/sample.ts';
import type { GenerateOptions } from '../generate/types.ts';
import { assertPuzzleCount } from './options.ts';

export interface Order {
  options: GenerateOptions;
  /** For each pupil. */
  count: number;
  /** Climb through the levels that there are, up to that of the options. */
  rising: boolean;
  /** 0 if all get the same sheet. */
  pupils: number;
}

export interface Batch {
  options: GenerateOptions;
  count: number;
}

/** Equal shares of the levels, or, with fewer puzzles than levels, even strides that end at the top. */
export function risingLevels(count: number, ladder: readonly Level[]): Level[] {
  const steps = ladder.length - 1;
  if (count === 1) return [ladder[steps]];
  const rung = (at: number): number =>
    count > steps ? Math.floor((at * (steps + 1)) / count) : Math.round((at * steps) / (count - 1));
  return Array.from({ length: count }, (_, at) => ladder[rung(at)]);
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

/** A batch for each level. Throws `PuzzleError` at once for options that the generator would refuse. */
export function batchesOf({ options, count, rising, pupils }: Order): Batch[] {
  const sheets = Math.max(1, pupils);
  assertPuzzleCount(count * sheets, pupils);
  const seed = options.seed ?? freshSeed();
  planOf(rising ? { ...options, level: undefined } : options);
  if (!rising) return [{ options: { ...options, seed }, count: count * sheets }];
  const levels = risingLevels(count, ladderOf(options));
  return [...new Set(levels)].map((level) => {
    // With one seed for all, the first puzzles of the levels could share their solution.
    const batch = { ...options, level, seed: `${seed} ${level}` };
    planOf(batch);
    return { options: batch, count: sheets * levels.filter((other) => other === level).length };
  });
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
