// How a kernel that counts is heard: the host's side of counting/assembly/tally.ts.
import type { Budget } from '../model/budget.ts';
import type { Tally } from './tally.ts';

/** A kernel reports before its 64-bit counter can wrap. */
const MOST_UNREPORTED = 2 ** 62;

/** Counts that report never overlap, since they do not yield. */
let listener: (nodes: number, solutions: bigint) => void;

export const COUNTING_HOST: object = {
  report: (nodes: number, solutions: bigint) => listener(nodes, solutions),
};

/** Each solution reported from now on adds `weight`. Returns how many of them the kernel must report at once. */
export function listenForReports(weight: bigint, tally: Tally, budget: Budget): number {
  listener = (nodes, solutions) => {
    tally.add(solutions * weight);
    budget.spend(nodes);
    budget.checkTime();
  };
  if (tally.limit === undefined) return MOST_UNREPORTED;
  return Math.min(Number((tally.limit - tally.total) / weight) + 1, MOST_UNREPORTED);
}
