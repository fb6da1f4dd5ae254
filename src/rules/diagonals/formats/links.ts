import type { InLinks } from '../../../formats/part.ts';
import { nameOf, type Point } from '../../../formats/setters/board.ts';
import type { Drawing, PenpaMark } from '../../../formats/setters/drawing.ts';

const RULE = { diagonals: true };
const DASHED = 12;
const LAYERS = ['lineE', 'freelineE'] as const;
const KEYS = ['diagonal+', 'diagonal-'];

/** The corners of cells along each diagonal. */
function cornersOf(size: number): Point[][] {
  const rows = Array.from({ length: size + 1 }, (_, at) => at - 0.5);
  return [rows.map((row) => ({ row, col: row })), rows.map((row) => ({ row, col: size - 1 - row }))];
}

/** A diagonal may be drawn in one stroke or cell by cell. One without the other is another rule. */
function read(drawing: Drawing): typeof RULE | undefined {
  const diagonals = cornersOf(drawing.size).map((corners) => corners.map(nameOf));
  const piecesUnder = ({ points }: PenpaMark): string[] =>
    diagonals.flatMap((corners, which) => {
      const ends = points.map((point) => corners.indexOf(nameOf(point)));
      const pieces = ends.includes(-1) ? [] : corners.slice(Math.min(...ends), Math.max(...ends));
      return pieces.map((corner) => `${which} ${corner}`);
    });
  const covered = new Set(LAYERS.flatMap((layer) => drawing.on(layer)).flatMap(piecesUnder));
  if (covered.size < 2 * drawing.size) return undefined;
  for (const layer of LAYERS) drawing.take(layer, (mark) => piecesUnder(mark).length > 0);
  return RULE;
}

export const links: InLinks = {
  penpa: {
    write({ size }, drawing) {
      for (const corners of cornersOf(size))
        for (let at = 0; at < size; at++) drawing.add('lineE', corners.slice(at, at + 2), DASHED);
    },
    read,
  },
  fpuzzles: {
    write(_, { fields }) {
      for (const key of KEYS) fields[key] = true;
    },
    read({ fields }) {
      if (!KEYS.every((key) => fields[key])) return undefined;
      for (const key of KEYS) delete fields[key];
      return RULE;
    },
  },
};
