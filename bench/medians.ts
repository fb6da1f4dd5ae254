// Several runs of a suite as one result a row.
import { type Comparison, type Figure, median, type Row, type Timing } from './harness.ts';

/** Each ratio is the other's mean time over ours. It is taken within a run, where both met the same machine. */
export interface Compared extends Comparison {
  peerRatio?: number;
  releaseRatio?: number;
}

export type Result = Compared | Figure;

function medianOf(values: readonly (number | undefined)[]): number | undefined {
  return values.every((value) => value !== undefined) ? median(values) : undefined;
}

function medianTiming(timings: readonly (Timing | undefined)[]): Timing | undefined {
  if (!timings.every((timing) => timing !== undefined)) return undefined;
  return {
    mean: median(timings.map(({ mean }) => mean)),
    slowest: medianOf(timings.map(({ slowest }) => slowest)),
    capped: timings.some(({ capped }) => capped),
  };
}

function compared(runs: readonly Comparison[]): Compared {
  const ratioTo = (side: 'theirs' | 'release'): number | undefined =>
    medianOf(runs.map((run) => run[side] && run[side].mean / run.ours.mean));
  return {
    ...runs[0],
    ours: medianTiming(runs.map(({ ours }) => ours)) ?? runs[0].ours,
    theirs: medianTiming(runs.map(({ theirs }) => theirs)),
    release: medianTiming(runs.map(({ release }) => release)),
    peerRatio: ratioTo('theirs'),
    releaseRatio: ratioTo('release'),
  };
}

export const isComparison = (row: Row): row is Comparison => 'ours' in row;
export const isFigure = (row: Row): row is Figure => 'value' in row;

export function mediansOf(runs: readonly (readonly Row[])[]): Result[] {
  return runs[0].map((first, at) => {
    const rows = runs.map((run) => run[at]);
    if (isComparison(first)) return compared(rows.filter(isComparison));
    return { ...first, value: median(rows.filter(isFigure).map(({ value }) => value)) };
  });
}
