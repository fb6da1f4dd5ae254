// Tiles in rows and columns.
import type { Box } from '../../render/drawing.ts';
import { MM } from '../paper.ts';
import type { Content, Context } from './page.ts';
import { drawTile, frameFor, largestCell, type Tile, tightened } from './tile.ts';

export interface Tiling {
  /** The largest cell that every tile has room for, in millimetres. */
  roomMm: number;
  /** Each grid as large as it can be, up to a limit. */
  draw(cell: { atMostMm: number }): Content;
}

export interface Packing {
  perPage: number;
  /** Smaller digits, and captions beside the grids where there is room: for cells of a size that only just fits. */
  isTight?: boolean;
}

/** The columns for each number of tiles on an upright page, and the rows on a wide one. */
const COLUMNS: Record<number, number> = { 1: 1, 2: 1, 4: 2, 6: 2, 12: 3 };
const GUTTER = 8 * MM;

export function tiling(
  context: Context,
  tiles: readonly Tile[],
  { perPage, isTight }: Packing,
  area: Box,
): Tiling {
  const { paper } = context.settings;
  const columns = paper.width > paper.height ? perPage / COLUMNS[perPage] : COLUMNS[perPage];
  const rows = perPage / columns;
  const width = (area.width - (columns - 1) * GUTTER) / columns;
  const height = (area.height - (rows - 1) * 0.6 * GUTTER) / rows;
  const roomy = frameFor(context, tiles, width, height);
  const frame = isTight ? tightened(context, tiles, roomy) : roomy;
  const cells = tiles.map(({ puzzle }) => largestCell(puzzle, frame));
  const draw = ({ atMostMm }: { atMostMm: number }): Content => {
    const contents = tiles.map((tile, at) => {
      const x = area.x + (at % columns) * (width + GUTTER);
      const y = area.y + Math.floor(at / columns) * (height + 0.6 * GUTTER);
      const cell = Math.min(cells[at], atMostMm * MM);
      return drawTile(context, tile, frame, cell, { x, y, width, height });
    });
    return {
      shapes: contents.flatMap(({ shapes }) => shapes),
      links: contents.flatMap(({ links }) => links),
    };
  };
  return { roomMm: Math.min(...cells) / MM, draw };
}

export function chunks<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
}
