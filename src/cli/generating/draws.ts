// Generates a batch on several threads. Each draw depends only on the seed and its number, and repeats are
// dropped in the draws' order, so the batch is the same with any number of threads.

import { BudgetError } from '../../data/errors.ts';
import { freshSeed, generateDraw } from '../../generate/generate.ts';
import { planOf } from '../../generate/options.ts';
import { RepeatFilter } from '../../generate/repeats.ts';
import type { Generated, GenerateOptions } from '../../generate/types.ts';
import { workAtPace } from '../batch/pace.ts';
import { runOnThreads, type Trade } from '../batch/threads.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { addCost, type Cost, clock, noStats, type Stats } from '../stats.ts';

type Draw = (Generated & { cost: Cost }) | { failure: string };

const NUMBERS_PER_BATCH = 1000;
const BYTES_PER_DRAW = 4000;

export const trade: Trade<GenerateOptions, number, Draw[]> = {
  name: 'draws',
  async prepare({ timeoutMs, ...options }) {
    return (numbers, pace) => {
      const result: Draw[] = [];
      const outcome = workAtPace(numbers, pace, timeoutMs, (number, { budget, isTrial }) => {
        const start = clock();
        try {
          const draw = generateDraw({ ...options, budget }, number);
          result.push({ ...draw, cost: { nodes: budget.nodes, ms: clock() - start } });
        } catch (error) {
          if (!(error instanceof BudgetError)) throw error;
          if (isTrial) return 'given-up';
          result.push({ failure: error.message });
        }
        return 'done';
      });
      return { ...outcome, result, bytes: result.length * BYTES_PER_DRAW };
    };
  },
};

async function* numbersFrom(first: number, length: number): AsyncGenerator<number[]> {
  for (let done = 0; done < length; done += NUMBERS_PER_BATCH) {
    yield Array.from({ length: Math.min(NUMBERS_PER_BATCH, length - done) }, (_, at) => first + done + at);
  }
}

/** The puzzles of the library's `generateBatch`, each given to `take` when its turn comes. Shows progress. */
export async function generateOnThreads(
  options: GenerateOptions,
  { count, threads }: { count: number; threads: number },
  take: (generated: Generated) => void,
): Promise<Stats> {
  planOf(options);
  const setup = { ...options, seed: options.seed ?? freshSeed() };
  const [filter, progress, stats] = [new RepeatFilter(), new ProgressMeter('puzzles'), noStats()];
  let [drawn, made] = [0, 0];
  const showProgress = (): void => {
    if (count > 1) progress.update(made, count);
  };
  function deliver(draws: Draw[]): undefined {
    for (const draw of draws) {
      if ('failure' in draw) throw new BudgetError(draw.failure);
      drawn++;
      addCost(stats, draw.cost);
      if (!filter.admits(draw.puzzle)) continue;
      made++;
      take(draw);
    }
    showProgress();
  }
  showProgress();
  // A round draws only as many as are missing, so no thread works on a puzzle that will not be wanted.
  while (made < count) {
    const missing = count - made;
    await runOnThreads(trade, {
      setup,
      source: numbersFrom(drawn, missing),
      threads: Math.min(threads, missing),
      deliver,
    });
  }
  progress.stop();
  return stats;
}
