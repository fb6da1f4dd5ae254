// An f-puzzles puzzle is JSON with a key for each rule, and cells named `R1C1`; `R0C1` is above the first.
import type { Cell } from '../../data/puzzle.ts';
import { linkError, type MarkName } from '../../language/en/errors/links.ts';
import { between, cellsOf, isCell, type Point, type Written } from './board.ts';
import { asFields, asList, asText } from './packing.ts';

type Fields = Record<string, unknown>;

/** Keys that only draw. Any other is a rule, and is refused by its name. */
const COSMETICS: Record<string, MarkName> = {
  line: 'line',
  circle: 'shape',
  rectangle: 'shape',
  cage: 'open-cage',
  text: 'text',
};

export function cellId({ row, col }: Point): string {
  return `R${row + 1}C${col + 1}`;
}

export function pointNamed(id: unknown): Point {
  const [, row, col] = /^R(-?\d+)C(-?\d+)$/i.exec(asText(id)) ?? [];
  if (!row) throw linkError('link-damaged');
  return { row: Number(row) - 1, col: Number(col) - 1 };
}

/** Text stands in one cell, or between two. */
export function writtenIn({ cells, value, angle }: Fields): Written | undefined {
  const points = asList(cells).map(pointNamed);
  if (angle || points.length < 1 || points.length > 2) return undefined;
  return { point: between(points[0], points.at(-1) ?? points[0]), text: asText(value) };
}

function isOn(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** A reader takes the keys that it understands, and any that are left refuse the link. */
export class Sheet {
  readonly size: number;
  readonly fields: Fields;
  /** The fields of each cell. */
  readonly grid: Fields[][];

  constructor(size: number, grid: Fields[][], fields: Fields = {}) {
    this.size = size;
    this.grid = grid;
    this.fields = fields;
  }

  add(key: string, item: object): void {
    this.fields[key] = [...asList(this.fields[key] ?? []), item];
  }

  addText(points: readonly Point[], value: string, size: number, more?: object): void {
    this.add('text', { cells: points.map(cellId), value, fontC: '#000000', size, ...more });
  }

  cellNamed(id: unknown): Cell {
    const point = pointNamed(id);
    if (isCell(this.size, point)) return point;
    throw linkError('link-damaged');
  }

  /** Removes the items of a list of which `read` makes something, and gives that. */
  take<T>(key: string, read: (item: Fields) => T | undefined | false): T[] {
    const items = asList(this.fields[key] || []).map((item) => ({ item, found: read(asFields(item)) }));
    this.fields[key] = items.flatMap(({ item, found }) => (found ? [] : [item]));
    return items.flatMap(({ found }) => (found ? [found] : []));
  }

  refuseLeftovers(): void {
    const keys = Object.keys(this.fields).filter((key) => isOn(this.fields[key]));
    const name = keys.find((key) => !Object.hasOwn(COSMETICS, key));
    // `negative` lists the rules whose missing marks say something too.
    if (name)
      throw linkError('link-rule', {
        name: name === 'negative' ? `${name} ${[this.fields[name]].flat().map(asText)}` : name,
      });
    for (const key of keys) {
      const { value, cells } = asFields(asList(this.fields[key])[0]);
      const cell = Array.isArray(cells) && cells.length > 0 && pointNamed(cells[0]);
      throw linkError('link-mark', {
        mark: COSMETICS[key],
        text: COSMETICS[key] === 'shape' ? key : value,
        ...(cell && isCell(this.size, cell) && { cell }),
      });
    }
    for (const cell of cellsOf(this.size)) {
      const fields = this.grid[cell.row][cell.col];
      const key = Object.keys(fields).find((name) => isOn(fields[name]));
      if (key === 'c' || key === 'cArray') throw linkError('link-mark', { mark: 'shading', cell });
      if (key) throw linkError('link-rule', { name: key });
    }
  }
}
