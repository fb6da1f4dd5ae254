// The work that the command's threads and the app's worker can be given. Arguments and results are plain data,
// so they can cross between threads. A job's code loads on first use, so each side pays only for what it asks.

type Loaders = Record<string, () => Promise<(...args: never[]) => unknown>>;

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
  generate: async () => (await import('../generate/generate.ts')).generate,
  parse: async () => (await import('../solve/parse.ts')).parse,
  format: async () => (await import('../solve/format.ts')).format,
  verify: async () => (await import('../model/verify.ts')).verify,
} satisfies Loaders;

export type OnDemand<Table extends Loaders> = {
  [Name in keyof Table]: Awaited<ReturnType<Table[Name]>> extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Each job of a table as a function that loads it and runs it, for a worker to expose. */
export function onDemand<Table extends Loaders>(table: Table): OnDemand<Table> {
  const jobs = Object.entries(table).map(([name, load]) => [
    name,
    async (...args: never[]) => (await load())(...args),
  ]);
  return Object.fromEntries(jobs);
}
