// Time against board size as an SVG chart, with time on a logarithmic scale.
import type { Timing } from './harness.ts';

export interface Sample extends Timing {
  solver: string;
  size: number;
}

const [WIDTH, HEIGHT] = [760, 460];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 735, 76, 405];
/** These stay apart for colour-blind readers, and the dashes in grey print. */
const STYLES = [
  { colour: '#0072b2', dashes: 'none' },
  { colour: '#d55e00', dashes: '8 4' },
  { colour: '#009e73', dashes: '2 4' },
  { colour: '#a0508a', dashes: '10 3 2 3' },
];

interface Scale {
  x(size: number): number;
  y(milliseconds: number): number;
  sizes: number[];
  decades: number[];
}

function scaleFor(samples: readonly Sample[]): Scale {
  const sizes = [...new Set(samples.map(({ size }) => size))];
  const powers = samples.map(({ mean }) => Math.log10(mean));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const [first, last] = [Math.min(...sizes), Math.max(...sizes)];
  return {
    x: (size) => Math.round(LEFT + ((RIGHT - LEFT) * (size - first)) / (last - first)),
    y: (time) => Math.round(BOTTOM - ((BOTTOM - TOP) * (Math.log10(time) - low)) / (high - low)),
    sizes,
    decades: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
  };
}

function text(x: number, y: number, anchor: string, words: string | number): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
}

function decadeName(milliseconds: number): string {
  if (milliseconds < 1) return `${Number((milliseconds * 1000).toPrecision(1))} µs`;
  return milliseconds < 1000 ? `${milliseconds} ms` : `${milliseconds / 1000} s`;
}

function axes({ x, y, sizes, decades }: Scale): string[] {
  return [
    ...decades.map((time) => `<path d="M${LEFT} ${y(time)}H${RIGHT}" stroke="#ddd"/>`),
    ...decades.map((time) => text(LEFT - 10, y(time) + 4, 'end', decadeName(time))),
    ...sizes.map((size) => text(x(size), BOTTOM + 20, 'middle', size)),
    text((LEFT + RIGHT) / 2, BOTTOM + 42, 'middle', 'cells along a side'),
  ];
}

function curve(samples: readonly Sample[], index: number, { x, y }: Scale): string[] {
  const { colour, dashes } = STYLES[index % STYLES.length];
  const stroke = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"`;
  const keyLeft = LEFT + index * 160;
  return [
    `<polyline points="${samples.map(({ size, mean }) => `${x(size)},${y(mean)}`).join(' ')}" ${stroke}/>`,
    ...samples.map(
      ({ size, mean, capped }) =>
        `<circle cx="${x(size)}" cy="${y(mean)}" r="3" stroke="${colour}" fill="${capped ? '#fff' : colour}"/>`,
    ),
    `<path d="M${keyLeft} 52h32" ${stroke}/>`,
    text(keyLeft + 40, 56, 'start', samples[0].solver),
  ];
}

export function plotTimes(all: readonly Sample[]): string {
  // A time too short to measure has no logarithm.
  const samples = all.filter(({ mean }) => mean > 0);
  const scale = scaleFor(samples);
  const solvers = [...new Set(samples.map(({ solver }) => solver))];
  const curves = solvers.map((name) => samples.filter(({ solver }) => solver === name));
  const note = samples.some(({ capped }) => capped) ? ' (hollow: at least)' : '';
  const title = `Mean time to a first solution, with all clues and no givens${note}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#222">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<g font-size="16" font-weight="bold">${text(LEFT, 26, 'start', title)}</g>`,
    ...axes(scale),
    ...curves.flatMap((points, index) => curve(points, index, scale)),
    '</svg>\n',
  ].join('\n');
}
