// One puzzle in its share of a page: a caption, the grid, and perhaps a link.
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { type Box, CELL, label, pill, placed, type Shape } from '../../render/drawing.ts';
import { drawGrid, type GridOptions, gridExtent } from '../../render/grid.ts';
import { PALETTES } from '../../render/palette.ts';
import { MM } from '../paper.ts';
import { paragraph, type TextBlock } from '../text/paragraph.ts';
import { type Content, type Context, type Link, SOFT_INK } from './page.ts';
import { drawQr, qrSide } from './qr.ts';

export interface Tile {
  puzzle: Puzzle;
  grid?: Grid;
  number?: number;
  title?: string;
  note: string;
  link?: string;
}

/** The room around the grids, which the tiles of a page share so that they line up. */
interface TileFrame {
  width: number;
  height: number;
  /** Above the grid. */
  caption: number;
  /** Below it, for a link written out. */
  footnote: number;
  /** The side of the QR code, or 0. */
  qr: number;
  isQrBeside: boolean;
  /** The largest type for clues and givens. */
  digitSize: number;
  isCaptionBeside?: boolean;
}

const BADGE_HEIGHT = 15;
const TITLE = { size: 9.5, bold: true };
const NOTE = { size: 8.5, fill: SOFT_INK };
const ADDRESS = { size: 7 };
const GAP = 5;
const QR_GAP = 8;
const MAX_DIGIT_SIZE = 28;
const TIGHT_DIGIT_SIZE = 16;
const CAPTION_COLUMN = 40 * MM;
const MAX_SPACE_ABOVE = 12 * MM;
const NARROWEST_CAPTION = 20 * MM;

function gridOptions(cell: number, { digitSize }: TileFrame): GridOptions {
  return { maxTextSize: (digitSize * CELL) / cell };
}

function extentAt(puzzle: Puzzle, cell: number, frame: TileFrame): number {
  return (gridExtent(puzzle, gridOptions(cell, frame)) * cell) / CELL;
}

function badgeWidth(number: number | undefined): number {
  return number === undefined ? 0 : BADGE_HEIGHT + 6.5 * (String(number).length - 1);
}

/** White on black, so that it is not taken for a clue. */
function badge(number: number): Shape[] {
  const { ink, paper } = PALETTES.print;
  const [width, r] = [badgeWidth(number), BADGE_HEIGHT / 2];
  const middle = [width / 2, r] as const;
  return [pill(middle, r, width / 2 - r, { fill: ink }), label(String(number), middle, 9, paper, true)];
}

interface Caption {
  shapes: Shape[];
  width: number;
  height: number;
}

/** The note follows the title on its line if both fit there, and else goes under it. */
export function captionOf(
  { type }: Context,
  { number, title = '', note }: Pick<Tile, 'number' | 'title' | 'note'>,
  room: number,
): Caption {
  const indent = number === undefined ? 0 : badgeWidth(number) + 6;
  const [titleWidth, noteWidth] = [type.width(title, TITLE) + 1, type.width(note, NOTE) + 1];
  const lead = title ? titleWidth + GAP : 0;
  const isOneLine = lead + noteWidth <= room - indent;
  const width = Math.min(room - indent, isOneLine ? lead + noteWidth : Math.max(titleWidth, noteWidth));
  const heading = paragraph(type, title, TITLE, Math.min(width, titleWidth));
  const text = paragraph(type, note, NOTE, Math.min(width, noteWidth));
  const [noteX, noteY] = isOneLine || !title ? [indent + lead, 2] : [indent, heading.height + 1];
  const shapes = [
    ...(number === undefined ? [] : badge(number)),
    ...(title ? [placed(heading.shapes, indent, 1)] : []),
    ...(note ? [placed(text.shapes, noteX, noteY)] : []),
  ];
  const height = shapes.length > 0 ? Math.max(BADGE_HEIGHT, noteY + (note ? text.height : 0)) + GAP : 0;
  return { shapes, width: indent + width, height };
}

function addressOf({ type, settings }: Context, { link }: Tile, width: number): TextBlock | undefined {
  return link && settings.link === 'text' ? paragraph(type, link, ADDRESS, width) : undefined;
}

function qrRoom({ qr }: Pick<TileFrame, 'qr'>): number {
  return qr && qr + QR_GAP;
}

function gridRoom(frame: TileFrame): number {
  const width = frame.width - (frame.isQrBeside ? qrRoom(frame) : 0);
  return Math.min(width, frame.height - frame.caption - frame.footnote);
}

/** A QR code goes above its grid, where it cannot be taken for a neighbour's, unless that costs much room. */
export function frameFor(context: Context, tiles: readonly Tile[], width: number, height: number): TileFrame {
  const most = (measure: (tile: Tile) => number): number => Math.max(...tiles.map(measure));
  const qr = most(({ link }) => (link && context.settings.link === 'qr' ? qrSide(link) : 0));
  const captionRoom = Math.max(NARROWEST_CAPTION, width - qrRoom({ qr }));
  const caption = most((tile) => captionOf(context, tile, captionRoom).height);
  const footnote = most((tile) => addressOf(context, tile, width)?.height ?? 0);
  const beside: TileFrame = {
    width,
    height,
    caption,
    footnote,
    qr,
    isQrBeside: true,
    digitSize: MAX_DIGIT_SIZE,
  };
  if (qrRoom(beside) > Math.min(height, width - NARROWEST_CAPTION)) return { ...beside, height: 0 };
  const above = { ...beside, caption: Math.max(caption, qrRoom(beside)), isQrBeside: false };
  return gridRoom(above) > 0.85 * gridRoom(beside) ? above : beside;
}

export function tightened(context: Context, tiles: readonly Tile[], frame: TileFrame): TileFrame {
  const { width, height, qr, footnote } = frame;
  const isCaptionBeside =
    qr + footnote === 0 &&
    width - height >= 2 * CAPTION_COLUMN &&
    tiles.every((tile) => captionOf(context, tile, CAPTION_COLUMN).height < height);
  return {
    ...frame,
    digitSize: TIGHT_DIGIT_SIZE,
    isCaptionBeside,
    caption: isCaptionBeside ? 0 : frame.caption,
  };
}

/** Digits stop growing at some point, so the size is found by bisection. */
export function largestCell(puzzle: Puzzle, frame: TileFrame): number {
  let [fits, tooLarge] = [0, frame.width];
  while (tooLarge - fits > 0.01) {
    const cell = (fits + tooLarge) / 2;
    if (extentAt(puzzle, cell, frame) <= gridRoom(frame)) fits = cell;
    else tooLarge = cell;
  }
  return fits;
}

/** Where the caption, the grid and the link together lie in their share of the page. */
function placeIn(share: Box, frame: TileFrame, extent: number, caption: Caption): Box {
  const beside = frame.isQrBeside ? qrRoom(frame) : 0;
  const width = frame.footnote > 0 ? share.width : Math.max(extent + beside, caption.width + qrRoom(frame));
  const height = Math.max(frame.caption + extent + frame.footnote, frame.qr);
  const y = share.y + Math.min(MAX_SPACE_ABOVE, (share.height - height) / 2);
  return { x: share.x + (share.width - width) / 2, y, width, height };
}

function drawLink(context: Context, tile: Tile, frame: TileFrame, { x, y, width, height }: Box): Content {
  const url = tile.link;
  if (!url) return { shapes: [], links: [] };
  const address = addressOf(context, tile, width);
  if (address) {
    const top = y + height - frame.footnote;
    return {
      shapes: [placed(address.shapes, x, top)],
      links: [{ x, y: top, width, height: address.height, url }],
    };
  }
  const link: Link = { x: x + width - frame.qr, y, width: frame.qr, height: frame.qr, url };
  return { shapes: [drawQr(url, link.x, y, frame.qr)], links: [link] };
}

export function drawTile(context: Context, tile: Tile, frame: TileFrame, cell: number, share: Box): Content {
  const caption = captionOf(
    context,
    tile,
    frame.isCaptionBeside ? CAPTION_COLUMN : frame.width - qrRoom(frame),
  );
  const box = placeIn(share, frame, extentAt(tile.puzzle, cell, frame), caption);
  const gridTop = box.y + frame.caption;
  const grid = drawGrid(tile.puzzle, { ...gridOptions(cell, frame), grid: tile.grid });
  const { shapes, links } = drawLink(context, tile, frame, box);
  return {
    shapes: [
      frame.isCaptionBeside
        ? placed(caption.shapes, box.x - caption.width, gridTop)
        : placed(caption.shapes, box.x, gridTop - caption.height),
      placed(grid.shapes, box.x, gridTop, cell / CELL),
      ...shapes,
    ],
    links,
  };
}
