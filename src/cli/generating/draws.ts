// Generates a batch on several threads. Each draw depends only on the seed and its number, and repeats are
// dropped in the draws' order, so the batch is the same with any number of threads.

import { BudgetError } from '../../data/errors.ts';
import { drawerOf, freshSeed } from '../../generate/generate.ts';
import { planOf } from '../../generate/options.ts';
import { RepeatFilter } from '../../generate/repeats.ts';
import type { Generated, GenerateOptions } from '../../generate/types.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import { budgetError } from '../../model/budget.ts';
import type { Move, Walkthrough } from '../../model/step.ts';
import type { Crew } from '../../node/crew.ts';
import { workAtPace } from '../batch/pace.ts';
import { runOnThreads, type Trade } from '../batch/threads.ts';
import { ProgressMeter } from '../progress-meter.ts';
import { addCost, type Cost, clock, noStats, type Stats } from '../stats.ts';

/** With `walkthrough` if that was asked for. */
export type Made = Generated & { walkthrough?: Pick<Move, 'text' | 'techniques' | 'place' | 'remove'>[] };

interface Setup extends GenerateOptions {
  /** Asks for each puzzle's walkthrough, which takes longer than making it and so belongs on the threads too. */
  walkthrough?: LanguageOptions;
}

type Draw = (Made & { cost: Cost }) | { failure: string };

interface Run {
  count: number;
  threads: number;
  skips?: (puzzle: Made['puzzle']) => boolean;
  crew?: Crew;
}

const NUMBERS_PER_BATCH = 1000;
const BYTES_PER_DRAW = 4000;
/** Each thread compiles the generator and the explainer for itself, which takes about this long. */
const THREAD_WARM_UP_MS = 700;

function movesOf({ status, moves }: Walkthrough): Made['walkthrough'] {
  if (status !== 'solved') throw budgetError('out-of-time');
  return moves.map(({ text, techniques, place, remove }) => ({ text, techniques, place, remove }));
}

export const trade: Trade<Setup, number, Draw[]> = {
  name: 'draws',
  async prepare({ timeoutMs, walkthrough: telling, ...options }) {
    const told = telling && (await import('../../solve/walkthrough.ts'));
    const drawAt = drawerOf(options);
    return (numbers, pace) => {
      const result: Draw[] = [];
      const outcome = workAtPace(numbers, pace, timeoutMs, (number, { budget, isTrial }) => {
        const start = clock();
        try {
          const draw: Made = drawAt(number, budget);
          if (told) draw.walkthrough = movesOf(told.walkthrough(draw.puzzle, { ...telling, budget }));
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
  options: Setup,
  { count, threads, skips, crew }: Run,
  take: (generated: Made) => void,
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
      if (!filter.admits(draw.puzzle) || skips?.(draw.puzzle)) continue;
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
      crew,
      helpAfterMs: THREAD_WARM_UP_MS,
      deliver,
    });
  }
  progress.stop();
  return stats;
}
