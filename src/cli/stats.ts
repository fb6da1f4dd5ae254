// The figures of `--stats`.
import { counted } from '../language/en/names.ts';
import { writeMessage } from './terminal.ts';

/** The work on one puzzle. */
export interface Cost {
  nodes: number;
  ms: number;
}

export interface Stats {
  puzzles: number;
  nodes: number;
  /** Summed over the threads. */
  ms: number;
  slowestMs: number;
}

export function noStats(): Stats {
  return { puzzles: 0, nodes: 0, ms: 0, slowestMs: 0 };
}

export function addStats(total: Stats, { puzzles, nodes, ms, slowestMs }: Stats): void {
  total.puzzles += puzzles;
  total.nodes += nodes;
  total.ms += ms;
  total.slowestMs = Math.max(total.slowestMs, slowestMs);
}

export function addCost(total: Stats, { nodes, ms }: Cost): void {
  addStats(total, { puzzles: 1, nodes, ms, slowestMs: ms });
}

/** Milliseconds from an arbitrary start. `performance.now` would first have to be loaded. */
export function clock(): number {
  return process.uptime() * 1000;
}

function duration(ms: number): string {
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function writeStats({ puzzles, nodes, ms, slowestMs }: Stats): void {
  const spread = puzzles > 1 ? ` (mean ${duration(ms / puzzles)}, slowest ${duration(slowestMs)})` : '';
  const work = `${counted(puzzles, 'puzzle')}, ${counted(nodes, 'node')}, ${duration(ms)} of work${spread}`;
  writeMessage(`${work}, ${duration(clock())} in all`);
}
