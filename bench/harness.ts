// What every benchmark suite shares: timing, running a peer, and the rows of the report.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Milliseconds per puzzle. A peer that is timed as one batch has no slowest puzzle. */
export interface Timing {
  mean: number;
  slowest?: number;
  /** Some runs were stopped at a time limit, so the true figures are higher. */
  capped?: boolean;
}

/** Our time beside a peer's and the last release's, for the same work in the same run. */
export interface Comparison {
  work: string;
  ours: Timing;
  peer?: string;
  /** Missing when the peer is not installed. */
  theirs?: Timing;
  release?: Timing;
}

/** A figure that has no peer, such as peak memory. */
export interface Figure {
  work: string;
  value: number;
  unit: string;
}

export type Row = Comparison | Figure;

/** Each file in suites/ exports one as `suite`. Every run has a process of its own, and gives the same rows. */
export type Suite = () => Iterable<Row> | AsyncIterable<Row>;

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function summarize(times: readonly number[]): Timing {
  const total = times.reduce((sum, time) => sum + time, 0);
  return { mean: total / times.length, slowest: times.reduce((a, b) => Math.max(a, b), 0) };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function medianAndSlowest(work: string, times: number[]): Figure[] {
  return [
    { work: `${work}, median`, value: median(times), unit: 'ms' },
    { work: `${work}, slowest`, value: times.reduce((a, b) => Math.max(a, b), 0), unit: 'ms' },
  ];
}

/** So many items, evenly spread, for when a peer would take too long over all. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]);
}

export function timeEach<Item>(items: readonly Item[], work: (item: Item) => unknown): Timing {
  return summarize(items.map((item) => millisecondsOf(() => work(item))));
}

/** The last of some passes, so that the compilers are warm. */
export function timeWarm<Item>(
  items: readonly Item[],
  work: (item: Item) => unknown,
  passes: number = 2,
): Timing {
  for (let pass = 1; pass < passes; pass++) timeEach(items, work);
  return timeEach(items, work);
}

/** A temporary folder that lasts as long as the rows are being made. */
export function* inFolder(rows: (folder: string) => Iterable<Row>): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  try {
    yield* rows(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The path of a program on PATH, or in /usr/games where Debian keeps the puzzles. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export interface PeerRun {
  milliseconds: number;
  output: string;
  status: number | null;
  timedOut: boolean;
}

export function runPeer(program: string, args: string[], input: string = '', timeoutMs?: number): PeerRun {
  const start = performance.now();
  const run = spawnSync(program, args, { input, encoding: 'utf8', timeout: timeoutMs, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  const timedOut = (run.error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  if (run.error && !timedOut) throw new Error(`cannot run ${program}: ${run.error.message}`);
  return { milliseconds, output: run.stdout, status: run.status, timedOut };
}

/** Times a peer that reads one puzzle a line, less the time that it takes to start and stop. */
export function timeBatch(
  program: string,
  args: string[],
  lines: readonly string[],
  timeoutMs?: number,
): Timing {
  const idle = Math.min(...Array.from({ length: 3 }, () => runPeer(program, args).milliseconds));
  const run = runPeer(program, args, `${lines.join('\n')}\n`, timeoutMs);
  if (!run.timedOut && run.status !== 0) throw new Error(`${program} ended with status ${run.status}`);
  return { mean: Math.max(0, run.milliseconds - idle) / lines.length, capped: run.timedOut };
}
