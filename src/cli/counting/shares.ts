// Puts all the threads on one long count.

import { threadId } from 'node:worker_threads';
import { BudgetError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { isBestCountedWhole } from '../../engine/counting/sparse.ts';
import { compile } from '../../model/board.ts';
import { Budget } from '../../model/budget.ts';
import { WatchedBudget } from '../../model/headway.ts';
import { rowsToFill } from '../../model/rules.ts';
import { type CountResult, count, countBoard } from '../../solve/count.ts';
import type { Share } from '../../solve/parts/shares.ts';
import { workAtPace } from '../batch/pace.ts';
import { runOnThreads, type Trade } from '../batch/threads.ts';
import { meteredBudget, ProgressMeter, solutionsSoFar } from '../progress-meter.ts';

interface Setup {
  puzzle: Puzzle;
  limit: bigint | undefined;
  /** As `Date.now()` tells time. */
  deadline: number;
  /** Shared by the threads, for the progress line: about how many solutions each has found in its present share. */
  underWay: Float64Array;
}

export interface Subtotal extends CountResult {
  nodes: number;
  shares: number;
}

/** Most counts are over before threads could start. */
const ALONE_FOR_MS = 50;
/** Proving that there are only a few solutions rests on what the search learns, which shares would each relearn. */
const FEW_SOLUTIONS = 20n;
/** So many that no thread is left alone with a large one at the end. */
const SHARES_PER_THREAD = 48;

function addTo(total: Subtotal, { count, complete, nodes, shares }: Subtotal): void {
  total.count += count;
  total.complete &&= complete;
  total.nodes += nodes;
  total.shares += shares;
}

export const trade: Trade<Setup, Share, Subtotal> = {
  name: 'shares',
  async prepare({ puzzle, limit, deadline, underWay }) {
    const board = compile(puzzle);
    const slot = threadId % underWay.length;
    return (shares, pace) => {
      const result = { count: 0n, complete: true, nodes: 0, shares: 0 };
      const outcome = workAtPace(shares, pace, undefined, ({ candidates, weight }) => {
        const budget = new WatchedBudget({ timeoutMs: Math.max(0, deadline - Date.now()) }, ({ headway }) => {
          const now = headway?.();
          if (now && 'solutions' in now) underWay[slot] = Number(now.solutions * weight);
        });
        const { count, complete } = countBoard(
          { ...board, candidates },
          { limit: limit && limit / weight + 1n, budget },
        );
        underWay[slot] = 0;
        addTo(result, { count: count * weight, complete, nodes: budget.nodes, shares: 1 });
        return 'done';
      });
      return { ...outcome, result, bytes: 0 };
    };
  },
};

async function countShares(setup: Setup, threads: number, budget: Budget): Promise<Subtotal> {
  const { listShares } = await import('../../solve/parts/shares.ts');
  const total = { count: 0n, complete: true, nodes: 0, shares: 0 };
  const progress = new ProgressMeter('parts');
  const wanted = threads * SHARES_PER_THREAD;
  const label = (): string =>
    solutionsSoFar(total.count + BigInt(setup.underWay.reduce((sum, count) => sum + count)));
  let listed = 0;
  async function* source(): AsyncGenerator<Share[]> {
    for (const shares of listShares(compile(setup.puzzle), wanted, budget)) {
      listed += shares.length;
      yield shares;
    }
  }
  function deliver(subtotal: Subtotal): 'stop' | undefined {
    addTo(total, subtotal);
    progress.update(total.shares, Math.max(wanted, listed), { label });
    if (setup.limit !== undefined && total.count >= setup.limit)
      [total.count, total.complete] = [setup.limit, false];
    return total.complete ? undefined : 'stop';
  }
  progress.update(0, wanted, { label });
  try {
    await runOnThreads(trade, { setup, source: source(), threads, deliver, isLong: true });
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    total.complete = false;
  }
  progress.stop();
  return total;
}

/** As `count`, with the nodes that it took. */
export async function countOnThreads(
  puzzle: Puzzle,
  { limit, timeoutMs, threads }: { limit?: bigint; timeoutMs?: number; threads: number },
): Promise<CountResult & { nodes: number }> {
  const budget = meteredBudget({ timeoutMs });
  // A single line is counted by a table of subsets, which its parts would each build again.
  const isAlone =
    threads === 1 || rowsToFill(puzzle) === 1 || (limit !== undefined && limit <= FEW_SOLUTIONS);
  if (isAlone || isBestCountedWhole(compile(puzzle), threads)) {
    return { ...count(puzzle, { limit, budget }), nodes: budget.nodes };
  }
  const few = count(puzzle, { limit: FEW_SOLUTIONS, budget });
  if (few.count < FEW_SOLUTIONS) return { ...few, nodes: budget.nodes };
  const trial = new Budget({ timeoutMs: Math.max(0, Math.min(ALONE_FOR_MS, budget.deadline - Date.now())) });
  const first = count(puzzle, { limit, budget: trial });
  const nodes = budget.nodes + trial.nodes;
  if (first.complete || first.count === limit) return { ...first, nodes };
  const underWay = new Float64Array(new SharedArrayBuffer(threads * Float64Array.BYTES_PER_ELEMENT));
  const total = await countShares({ puzzle, limit, deadline: budget.deadline, underWay }, threads, budget);
  const best = [total, few, first].reduce((most, other) => (other.count > most.count ? other : most));
  return { count: best.count, complete: total.complete, nodes: nodes + total.nodes };
}
