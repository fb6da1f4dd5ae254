// The puzzles that `print` is given, or makes.

import { readFileSync } from 'node:fs';
import type { Puzzle } from '../../data/puzzle.ts';
import type { GenerateOptions } from '../../generate/types.ts';
import { Crew } from '../../node/crew.ts';
import { fileError } from '../../node/files.ts';
import { budgetFor, type Draft, examine } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { batchesOf, type Order, pageful, standInFor } from '../../print/new-puzzles.ts';
import { MAX_PUZZLES, type Settings } from '../../print/options.ts';
import { puzzlesInPdf } from '../../print/puzzle-list.ts';
import { draftOfRecord } from '../../print/record.ts';
import { type Exclusion, exclusionOf, withoutExcluded } from '../../print/repeats.ts';
import { threadsOf, timeoutMsOf } from '../answering/flags.ts';
import { generateOnThreads } from '../generating/draws.ts';
import { generateOptionsOf } from '../generating/flags.ts';
import { readPuzzles } from '../input/input.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { addCost, addStats, clock, noStats, writeStats } from '../stats.ts';
import { writeWarning } from '../terminal.ts';
import type { PrintFlags } from './flags.ts';

/** The inputs to read, or `undefined` to make new puzzles. */
export type Inputs = readonly string[] | undefined;

const PUZZLES_IN_A_BOOK = 100;

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

async function readExclusion({ exclude = [], format, order, symbols }: PrintFlags): Promise<Exclusion> {
  const puzzles: Puzzle[] = [];
  for (const file of exclude) {
    const records = /\.pdf$/i.test(file)
      ? readPuzzles([puzzlesInPdf(readBytes(file).toString('latin1'), file)], {})
      : readPuzzles([file], { format, order, symbols });
    for await (const { puzzle } of records) puzzles.push(puzzle);
  }
  return exclusionOf(puzzles);
}

/** Stops reading as soon as there are too many to print. */
async function readDrafts(
  inputs: readonly string[],
  flags: PrintFlags,
  isExcluded: Exclusion,
): Promise<Draft[]> {
  const drafts: Draft[] = [];
  let wanted = 0;
  for await (const { puzzle } of readPuzzles(inputs, flags)) {
    drafts.push(await draftOfRecord(puzzle));
    if (!isExcluded(puzzle) && ++wanted > MAX_PUZZLES) break;
  }
  const { kept, messages } = withoutExcluded(drafts, isExcluded);
  for (const { text } of messages) writeWarning(text);
  return kept;
}

/** Without `settings` the puzzles are for pictures. */
async function orderOf(flags: PrintFlags, settings: Settings | undefined): Promise<Order> {
  const { size, level, count } = flags;
  const optionsAt = (one?: number): Promise<GenerateOptions> =>
    generateOptionsOf({ ...flags, size: one, level: level?.at(-1), count: undefined });
  const sizes = size && size.length > 1 ? await Promise.all(size.map(optionsAt)) : undefined;
  const options = sizes?.at(-1) ?? (await optionsAt(size?.[0]));
  const oneOfEach = (size?.length ?? 1) * (level?.length ?? 1);
  const usual = settings?.book
    ? PUZZLES_IN_A_BOOK
    : settings && (settings.perPage ?? pageful(standInFor(options)));
  return {
    options,
    sizes,
    levels: level && level.length > 1 ? level : undefined,
    count: count?.length === 1 ? count[0] : (count ?? Math.max(usual ?? 1, oneOfEach)),
    rising: Boolean(settings?.rising || (settings?.book && !level && !options.technique)),
    pupils: settings?.pupils.length ?? 0,
  };
}

/** `assertFit` sees the puzzles before they are solved, or stand-ins for them before they are made. */
export async function draftsFor(
  inputs: Inputs,
  flags: PrintFlags,
  settings: Settings | undefined,
  assertFit: (drafts: readonly Draft[]) => void,
): Promise<Draft[]> {
  const skips = await readExclusion(flags);
  if (inputs) {
    const drafts = await readDrafts(inputs, flags, skips);
    assertFit(drafts);
    return drafts;
  }
  const order = await orderOf(flags, settings);
  const batches = batchesOf(order);
  assertFit(new Array<Draft>(Math.max(1, order.pupils)).fill({ puzzle: standInFor(order.options) }));
  const drafts: Draft[] = [];
  const stats = noStats();
  const crew = new Crew();
  try {
    for (const { options, count } of batches) {
      const run = { count, threads: threadsOf(flags), skips, crew };
      addStats(stats, await generateOnThreads(options, run, (draft) => drafts.push(draft)));
    }
  } finally {
    crew.dismiss();
  }
  if (flags.stats) writeStats(stats);
  return drafts;
}

export function examineAll(
  drafts: readonly Draft[],
  flags: PrintFlags,
  isRated: (draft: Draft) => boolean,
): Exercise[] {
  const [progress, stats] = [new ProgressMeter('puzzles checked'), noStats()];
  const exercises = drafts.map((draft, at) => {
    progress.update(at, drafts.length);
    const [budget, start] = [budgetFor(timeoutMsOf(flags)), clock()];
    const exercise = examine(draft, { budget, rated: isRated(draft) });
    // New puzzles come solved, and their making has been reported.
    if (!draft.solution) addCost(stats, { nodes: budget.nodes, ms: clock() - start });
    return exercise;
  });
  progress.stop();
  if (flags.stats && stats.puzzles > 0) writeStats(stats);
  return exercises;
}
