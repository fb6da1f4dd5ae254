// The puzzles that `print` is given, or makes.

import { budgetFor, type Draft, examine } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import type { Batch } from '../../print/new-puzzles.ts';
import { MAX_PUZZLES } from '../../print/options.ts';
import { draftOfRecord } from '../../print/record.ts';
import { threadsOf, timeoutMsOf } from '../answering/flags.ts';
import { generateOnThreads } from '../generating/draws.ts';
import { readPuzzles } from '../input/input.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { addCost, addStats, clock, noStats, writeStats } from '../stats.ts';
import type { PrintFlags } from './flags.ts';

/** Stops reading as soon as there are too many to print. */
export async function readDrafts(inputs: readonly string[], flags: PrintFlags): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const { puzzle } of readPuzzles(inputs, flags)) {
    if (drafts.push(await draftOfRecord(puzzle)) > MAX_PUZZLES) break;
  }
  return drafts;
}

export async function generateDrafts(batches: readonly Batch[], flags: PrintFlags): Promise<Draft[]> {
  const drafts: Draft[] = [];
  const stats = noStats();
  for (const { options, count } of batches) {
    const run = { count, threads: threadsOf(flags) };
    addStats(stats, await generateOnThreads(options, run, (draft) => drafts.push(draft)));
  }
  if (flags.stats) writeStats(stats);
  return drafts;
}

export function examineAll(drafts: readonly Draft[], flags: PrintFlags, rated: boolean): Exercise[] {
  const [progress, stats] = [new ProgressMeter('puzzles checked'), noStats()];
  const exercises = drafts.map((draft, at) => {
    progress.update(at, drafts.length);
    const [budget, start] = [budgetFor(timeoutMsOf(flags)), clock()];
    const exercise = examine(draft, { budget, rated });
    // New puzzles come solved, and their making has been reported.
    if (!draft.solution) addCost(stats, { nodes: budget.nodes, ms: clock() - start });
    return exercise;
  });
  progress.stop();
  if (flags.stats && stats.puzzles > 0) writeStats(stats);
  return exercises;
}
