// The work that the command's threads and the app's worker can be given. Arguments and results are plain data,
// so they can cross between threads. A job's code loads on first use, so each side pays only for what it asks.

/** For a caller that runs one job many times: `const solve = await loadJob.solve()`. */
export const loadJob = {
  solve: async () => (await import('../solve/solve.ts')).solve,
  check: async () => (await import('../solve/check.ts')).check,
  count: async () => (await import('../solve/count.ts')).count,
  trueCandidates: async () => (await import('../solve/true-candidates.ts')).trueCandidates,
  hint: async () => (await import('../solve/hint.ts')).hint,
  explain: async () => (await import('../solve/explain.ts')).explain,
  rate: async () => (await import('../solve/rate.ts')).rate,
  analyze: async () => (await import('../solve/analyze.ts')).analyze,
  format: async () => (await import('../solve/format.ts')).format,
  verify: async () => (await import('../model/verify.ts')).verify,
} satisfies Record<string, () => Promise<(...args: never[]) => unknown>>;

type Loaded = { [Name in keyof typeof loadJob]: Awaited<ReturnType<(typeof loadJob)[Name]>> };

export type Jobs = {
  [Name in keyof Loaded]: (...args: Parameters<Loaded[Name]>) => Promise<ReturnType<Loaded[Name]>>;
};

/** Every job as a function that loads it and runs it, for a worker to expose. */
export function createJobs(): Jobs {
  const entries = Object.entries<() => Promise<(...args: never[]) => unknown>>(loadJob);
  return Object.fromEntries(
    entries.map(([name, load]) => [name, async (...args: never[]) => (await load())(...args)]),
  ) as Jobs;
}
