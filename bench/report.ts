// A suite's results as Markdown tables.
import type { Figure, Timing } from './harness.ts';
import { type Compared, isComparison, isFigure, type Result } from './medians.ts';

export const PEER_AHEAD: string = '**peer ahead**';
/** Taking more than this times the release's time is past the noise. */
const TOLERANCE = 1.1;

interface Column<Row> {
  title: string;
  isText?: boolean;
  cell(row: Row): string | undefined;
}

function rounded(value: number, digits: number = 3): string {
  return Number(value.toPrecision(digits)).toLocaleString('en', { maximumFractionDigits: 6 });
}

function duration(timing: Timing | undefined, which: 'mean' | 'slowest'): string | undefined {
  const milliseconds = timing?.[which];
  if (milliseconds === undefined) return undefined;
  const [scale, unit] = milliseconds < 1 ? [1000, 'µs'] : milliseconds < 1000 ? [1, 'ms'] : [0.001, 's'];
  return `${timing?.capped ? '≥ ' : ''}${rounded(milliseconds * scale)} ${unit}`;
}

/** A time that was cut short makes the ratio a bound, and two leave nothing to say. */
function times(ratio: number, ours: Timing, other: Timing): string {
  if (ours.capped && other.capped) return 'both stopped';
  const bound = ours.capped ? '≤ ' : other.capped ? '≥ ' : '';
  return `${bound}${rounded(ratio, ratio < 1 ? 2 : 3)}×`;
}

function againstPeer({ ours, theirs, peerRatio }: Compared): string | undefined {
  if (!theirs || peerRatio === undefined) return undefined;
  return times(peerRatio, ours, theirs) + (peerRatio < 1 && !theirs.capped ? `, ${PEER_AHEAD}` : '');
}

function againstRelease({ ours, release, releaseRatio }: Compared): string | undefined {
  if (!release || releaseRatio === undefined) return undefined;
  const isSlower = releaseRatio * TOLERANCE < 1 && !release.capped;
  return times(releaseRatio, ours, release) + (isSlower ? ', **slower**' : '');
}

const COMPARISON_COLUMNS: Column<Compared>[] = [
  { title: 'Work', isText: true, cell: ({ work }) => work },
  { title: 'Mean', cell: ({ ours }) => duration(ours, 'mean') },
  { title: 'Slowest', cell: ({ ours }) => duration(ours, 'slowest') },
  { title: 'Peer', isText: true, cell: ({ peer }) => peer },
  { title: 'Its mean', cell: ({ peer, theirs }) => peer && (duration(theirs, 'mean') ?? 'not found') },
  { title: 'Ratio', cell: againstPeer },
  { title: 'Against 1.0.0', cell: againstRelease },
];

const FIGURE_COLUMNS: Column<Figure>[] = [
  { title: 'Measure', isText: true, cell: ({ work }) => work },
  { title: 'Value', cell: ({ value, unit }) => `${rounded(value)}${unit === '%' ? '' : ' '}${unit}`.trim() },
];

function tableOf<Row>(rows: readonly Row[], allColumns: readonly Column<Row>[]): string {
  const columns = allColumns.filter(({ cell }) => rows.some(cell));
  return [
    columns.map(({ title }) => title),
    columns.map(({ isText }) => (isText ? '---' : '--:')),
    ...rows.map((row) => columns.map(({ cell }) => cell(row) ?? '')),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function tablesOf(results: readonly Result[]): string {
  const [comparisons, figures] = [results.filter(isComparison), results.filter(isFigure)];
  return [
    ...(comparisons.length > 0 ? [tableOf(comparisons, COMPARISON_COLUMNS)] : []),
    ...(figures.length > 0 ? [tableOf(figures, FIGURE_COLUMNS)] : []),
  ].join('\n\n');
}
