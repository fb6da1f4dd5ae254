import { inReadingOrder } from '../../data/marking.ts';
import type { Cage, Cell } from '../../data/puzzle.ts';
import type { Point } from '../../render/drawing.ts';
import type { Figure, RenderPart } from '../../render/ornament.ts';

/** From a cell's edge to the dashes. */
const INSET = 0.08;
/** The height of the strip that holds the sum. */
const HEAD = 0.3;
const DIGIT_WIDTH = 0.64;

/**
 * The corners of each outline: there are more for holes and loose pieces. A walk starts eastwards under a top
 * edge and keeps the outside on its left, so the first outline ends in the top left corner of the first cell.
 */
function outlines(cells: readonly Cell[]): Point[][] {
  const has = (x: number, y: number): boolean => cells.some(({ row, col }) => col === x && row === y);
  const walked = new Set<string>();
  return cells.flatMap(({ row: y, col: x }) => {
    const corners: Point[] = [];
    if (has(x, y - 1)) return [];
    for (let [dx, dy] = [1, 0]; !walked.has(`${[x, y, dx, dy]}`); ) {
      walked.add(`${[x, y, dx, dy]}`);
      // (dx, dy) is ahead, and (dy, -dx) to the left.
      const corner = (ahead: number): Point => [
        x + 0.5 + ahead * dx + (0.5 - INSET) * dy,
        y + 0.5 + ahead * dy - (0.5 - INSET) * dx,
      ];
      if (!has(x + dx, y + dy)) {
        corners.push(corner(0.5 - INSET));
        [dx, dy] = [-dy, dx];
      } else if (has(x + dx + dy, y + dy - dx)) {
        corners.push(corner(0.5 + INSET));
        [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
      } else [x, y] = [x + dx, y + dy];
    }
    return corners.length > 0 ? [corners] : [];
  });
}

/** The dashes leave a gap for the sum, so that it needs no backing. */
function figuresOf(cage: Cage, size: number): Figure[] {
  const cells = cage.cells.toSorted(inReadingOrder).filter(({ row, col }) => row < size && col < size);
  if (cells.length === 0) return [];
  const { row: y, col: x } = cells[0];
  const text = `${Number.isFinite(cage.sum) ? cage.sum : '?'}`;
  const width = Math.min(0.7, text.length * DIGIT_WIDTH * 0.25);
  const [first, ...others] = outlines(cells);
  const paint = { stroke: 'soft', lineWidth: 0.02, dash: [0.07, 0.05] } as const;
  return [
    {
      kind: 'line',
      points: [[x + width + 0.12, y + INSET], ...first.slice(0, -1), [x + INSET, y + HEAD + 0.02]],
      ...paint,
    },
    ...others.map((points): Figure => ({ kind: 'polygon', points, ...paint })),
    {
      kind: 'label',
      at: [x + 0.07 + width / 2, y + 0.17],
      text,
      size: width / text.length / DIGIT_WIDTH,
      fill: 'ink',
    },
  ];
}

const part: RenderPart = {
  mark: ({ size, cages }) =>
    cages?.length
      ? {
          figures: cages.flatMap((cage) => figuresOf(cage, size)),
          insets: [HEAD - 0.04, INSET, INSET, INSET],
        }
      : undefined,
  speak({ cages }, { row, col }, words) {
    const cage = cages?.find(({ cells }) => cells.some((cell) => cell.row === row && cell.col === col));
    return cage && words.cages.cell({ sum: cage.sum, cells: cage.cells.toSorted(inReadingOrder) });
  },
};

export default part;
