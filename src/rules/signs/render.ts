import type { Cell } from '../../data/puzzle.ts';
import type { Point } from '../../render/drawing.ts';
import type { Figure, RenderPart } from '../../render/ornament.ts';

const [DEPTH, SPREAD, DISC] = [0.06, 0.09, 0.135];

/** A larger grid has smaller cells, so a sign takes more of them. */
function scaleFor(size: number): number {
  return Math.min(1.5, Math.max(1.1, size / 6));
}

/** A chevron on the cells' edge, on a disc that clears the grid's line. */
function figuresOf([lower, higher]: readonly Cell[], scale: number): Figure[] {
  const [x, y] = [(lower.col + higher.col + 1) / 2, (lower.row + higher.row + 1) / 2];
  const [dx, dy] = [(higher.col - lower.col) * scale, (higher.row - lower.row) * scale];
  const point = (along: number, across: number): Point => [
    x + dx * along + dy * across,
    y + dy * along + dx * across,
  ];
  const points = [point(DEPTH, -SPREAD), point(-DEPTH, 0), point(DEPTH, SPREAD)];
  return [
    { kind: 'circle', at: [x, y], radius: DISC * scale, fill: 'paper', over: true },
    { kind: 'line', points, stroke: 'ink', lineWidth: 0.036 * scale, over: true },
  ];
}

const part: RenderPart = {
  mark: ({ size, signs }) =>
    signs && {
      figures: signs.flatMap((sign) => figuresOf(sign, scaleFor(size))),
      insets: [0.1, 0.1, 0.1, 0.1],
    },
  speak({ signs = [] }, { row, col }, words) {
    const partners = (end: number): Cell[] =>
      signs.filter((sign) => sign[end].row === row && sign[end].col === col).map((sign) => sign[1 - end]);
    return words.signs.cell(partners(1), partners(0)) || undefined;
  },
};

export default part;
