// A Penpa+ puzzle is a drawing in layers. Here its marks are placed in cells, not by Penpa's numbers for points.
import { linkError, type MarkName } from '../../language/en/errors/links.ts';
import { isCell, type Point } from './board.ts';
import { asFields, asList } from './packing.ts';

/** Penpa's layers, with what each shows. These map one or two points to a text, a shape or a style. */
const MAPS = {
  surface: 'shading',
  number: 'text',
  numberS: 'text',
  symbol: 'shape',
  line: 'line',
  lineE: 'line',
  freeline: 'line',
  freelineE: 'line',
  deletelineE: 'erased-edge',
  wall: 'line',
  cage: 'open-cage',
} as const satisfies Record<string, MarkName>;

/** These list runs of points. */
const LISTS = {
  thermo: 'thermometer',
  nobulbthermo: 'thermometer',
  arrows: 'arrow',
  direction: 'arrow',
  squareframe: 'line',
  polygon: 'shading',
  killercages: 'open-cage',
} as const satisfies Record<string, MarkName>;

const HISTORIES = ['command_redo', 'command_undo', 'command_replay'];
/** Cells that Penpa keeps around the canvas. */
const BORDER = 2;
/** Points are numbered kind by kind, each cell by cell: middles, corners, lower edges, right edges. */
const OFFSETS = [
  [0, 0],
  [0.5, 0.5],
  [0.5, 0],
  [0, 0.5],
];

export type Layer = keyof typeof MAPS | keyof typeof LISTS;

export interface PenpaMark {
  layer: Layer;
  points: Point[];
  /** A style, or a list: text, style and size for a number; style, name and depth for a shape. */
  value?: unknown;
}

/** The columns and rows of the canvas, and the cell of it that is the board's first. */
export interface Canvas {
  width: number;
  height: number;
  origin: Point;
}

/** After the four kinds above come the quarters of each cell, where small numbers and cages are. */
export function pointAt({ width, height, origin }: Canvas, index: number): Point {
  const stride = width + 2 * BORDER;
  const count = stride * (height + 2 * BORDER);
  const kind = Math.floor(index / count);
  const cell = kind < 4 ? index % count : (index >> 2) % count;
  const quarter = [index & 2 ? 0.25 : -0.25, index & 1 ? 0.25 : -0.25];
  // The last kind lies near the edges, and is never read.
  const [down, across] = OFFSETS[kind] ?? (kind < 8 ? quarter : [0.1, 0.1]);
  return {
    row: Math.floor(cell / stride) - BORDER - origin.row + down,
    col: (cell % stride) - BORDER - origin.col + across,
  };
}

export function indexOf({ width, height, origin }: Canvas, point: Point): number {
  const stride = width + 2 * BORDER;
  const count = stride * (height + 2 * BORDER);
  const [row, col] = [point.row, point.col].map((at) => Math.ceil(at - 0.5));
  const cell = (row + BORDER + origin.row) * stride + col + BORDER + origin.col;
  const [down, across] = [point.row - row, point.col - col];
  const kind = OFFSETS.findIndex((offset) => offset[0] === down && offset[1] === across);
  return kind >= 0 ? kind * count + cell : 4 * (count + cell) + (down > 0 ? 2 : 0) + (across > 0 ? 1 : 0);
}

/** A reader takes the marks that it understands, and any that are left refuse the link. */
export class Drawing {
  readonly size: number;
  private marks: PenpaMark[] = [];

  constructor(size: number) {
    this.size = size;
  }

  static fromLayers(size: number, canvas: Canvas, layers: Record<string, unknown>): Drawing {
    const drawing = new Drawing(size);
    const pointOf = (index: unknown): Point => pointAt(canvas, Number.parseInt(String(index), 10));
    for (const [name, marks] of Object.entries(layers)) {
      const layer = name as Layer;
      if (Object.hasOwn(MAPS, name)) {
        for (const [key, value] of Object.entries(asFields(marks)))
          drawing.add(layer, key.split(',').map(pointOf), value);
      } else if (Object.hasOwn(LISTS, name)) {
        for (const run of asList(marks).map(asList)) if (run.length > 0) drawing.add(layer, run.map(pointOf));
      } else if (!HISTORIES.includes(name) && Object.keys(marks ?? {}).length > 0) {
        throw linkError('link-rule', { name });
      }
    }
    return drawing;
  }

  /** Penpa needs every layer to be there. */
  toLayers(canvas: Canvas): object {
    const maps = Object.keys(MAPS).map((layer) => {
      const keyOf = (points: Point[]): string =>
        String(points.map((point) => indexOf(canvas, point)).sort((a, b) => a - b));
      return [layer, Object.fromEntries(this.on(layer).map(({ points, value }) => [keyOf(points), value]))];
    });
    const lists = Object.keys(LISTS).map((layer) => [
      layer,
      this.on(layer).map(({ points }) => points.map((point) => indexOf(canvas, point))),
    ]);
    return Object.fromEntries([...HISTORIES.map((name) => [name, { __a: [] }]), ...maps, ...lists]);
  }

  add(layer: Layer, points: Point[], value?: unknown): void {
    this.marks.push({ layer, points, value });
  }

  on(layer: string): PenpaMark[] {
    return this.marks.filter((mark) => mark.layer === layer);
  }

  /** Removes the marks of which `read` makes something, and gives that. */
  take<T>(layer: Layer, read: (mark: PenpaMark) => T | undefined | false): T[] {
    const taken: T[] = [];
    this.marks = this.marks.filter((mark) => {
      const found = mark.layer === layer && read(mark);
      if (found) taken.push(found);
      return !found;
    });
    return taken;
  }

  refuseLeftovers(): void {
    // A figure tells more about the rule than the numbers and lines that go with it.
    const left = this.marks.find(({ layer }) => layer in LISTS) ?? this.marks[0];
    if (!left) return;
    const { layer, points, value } = left;
    const [text, shape] = Array.isArray(value) ? value : [];
    const [row, col] = [points[0].row, points[0].col].map((at) => Math.ceil(at - 0.5) + 0);
    throw linkError('link-mark', {
      mark: { ...MAPS, ...LISTS }[layer],
      text: layer === 'symbol' ? shape : text,
      ...(isCell(this.size, { row, col }) && { cell: { row, col } }),
    });
  }
}
