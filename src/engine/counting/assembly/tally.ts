// A count's progress, handed to the host in portions. The host adds them up exactly, and ends the count by
// throwing when its budget or limit is reached.
import { report } from './host';

/** The effort of a node: placing a template takes 1, and a guess with its propagation far more. */
export const GUESS_COST: i32 = 256;
const EFFORT_PER_REPORT: i32 = 8192;

/** All the solutions so far. Only differences are used, so it may wrap round. */
export let solutions: u64 = 0;
let reported: u64 = 0;
let nodes: i32 = 0;
let effort: i32 = 0;
let wanted: u64 = 0;

export function startTally(limit: f64): void {
  solutions = 0;
  reported = 0;
  nodes = 0;
  effort = 0;
  wanted = <u64>limit;
}

export function flushTally(): void {
  report(nodes, solutions - reported);
  nodes = 0;
  effort = 0;
  reported = solutions;
}

export function addSolutions(count: u64): void {
  solutions += count;
}

export function addNode(cost: i32): void {
  nodes++;
  effort += cost;
  if ((effort >= EFFORT_PER_REPORT) | (solutions - reported >= wanted)) flushTally();
}
