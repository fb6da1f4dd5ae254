// The benchmark's rows as lines of a Markdown table.
import type { Comparison, Figure, Row, Timing } from './harness.ts';

export const TABLE_HEAD: string = [
  '| Work | Mean | Slowest | Peer | Its mean | Its slowest | Ratio | Target |',
  '| --- | --: | --: | --- | --: | --: | --: | --- |',
].join('\n');

function rounded(value: number): string {
  return String(Number(value.toPrecision(3)));
}

function duration(milliseconds: number | undefined, capped?: boolean): string {
  if (milliseconds === undefined) return '';
  const bound = capped ? '≥ ' : '';
  if (milliseconds < 1) return `${bound}${rounded(milliseconds * 1000)} µs`;
  return milliseconds < 1000
    ? `${bound}${rounded(milliseconds)} ms`
    : `${bound}${rounded(milliseconds / 1000)} s`;
}

function timingCells(timing: Timing | undefined): string[] {
  return timing
    ? [duration(timing.mean, timing.capped), duration(timing.slowest, timing.capped)]
    : ['not found', ''];
}

function verdict(target: string, isMet: boolean): string {
  return `${target} ${isMet ? 'met' : '**missed**'}`;
}

function comparisonCells({ work, peer, ours, theirs, target }: Comparison): string[] {
  const cells = [work, ...timingCells(ours), peer, ...timingCells(theirs)];
  if (!theirs) return [...cells, '', ''];
  const ratio = theirs.mean / ours.mean;
  const goal = target === undefined ? '' : verdict(`${rounded(target)}×`, ratio >= target && !ours.capped);
  return [...cells, `${theirs.capped && !ours.capped ? '≥ ' : ''}${rounded(ratio)}×`, goal];
}

function figureCells({ work, value, unit, ceiling, floor }: Figure): string[] {
  const reached = floor === undefined ? '' : verdict(`${floor} ${unit}`.trim(), value >= floor);
  const goal = ceiling === undefined ? reached : verdict(`under ${ceiling} ${unit}`, value < ceiling);
  return [work, `${rounded(value)} ${unit}`.trim(), '', '', '', '', '', goal];
}

export function tableLine(row: Row): string {
  return `| ${('ours' in row ? comparisonCells(row) : figureCells(row)).join(' | ')} |`;
}
