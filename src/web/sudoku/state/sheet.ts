// Everything typed on the Sudoku pages, kept exactly as typed, so that no mistake costs an entry.
import type { Cell } from '../../../data/puzzle.ts';

const PAGES = ['specification', 'entry', 'solver'] as const;
const VERSION = 1;

export type Page = (typeof PAGES)[number];

/** Rows of texts. They may be fewer or more than the grid needs: a change of shape hides entries but keeps them. */
export type Texts = readonly (readonly string[])[];

export interface Sheet {
  page: Page;
  width: string;
  height: string;
  symbols: string;
  cells: Texts;
  /** The grid that New Puzzle or a paste last replaced. */
  replaced?: Omit<Sheet, 'page' | 'replaced'>;
}

export const BLANK_SHEET: Sheet = {
  page: 'specification',
  width: '3',
  height: '3',
  symbols: '123456789',
  cells: [],
};

export function textAt(cells: Texts, { row, col }: Cell): string {
  return cells[row]?.[col] ?? '';
}

export function withText(sheet: Sheet, { row, col }: Cell, text: string): Sheet {
  const cells = Array.from(
    { length: Math.max(sheet.cells.length, row + 1) },
    (_, at) => sheet.cells[at] ?? [],
  );
  const length = Math.max(cells[row].length, col + 1);
  cells[row] = Array.from({ length }, (_, at) => (at === col ? text : textAt(cells, { row, col: at })));
  return { ...sheet, cells };
}

/** Puts another grid in, and remembers the old one unless it was empty. */
export function withGrid(sheet: Sheet, grid: Partial<Sheet> & { cells: Texts }): Sheet {
  const { page, replaced, ...old } = sheet;
  return { ...sheet, ...grid, replaced: old.cells.flat().some(Boolean) ? old : replaced };
}

export function storedForm(sheet: Sheet): object {
  return { version: VERSION, ...sheet };
}

function readGrid(stored: unknown): NonNullable<Sheet['replaced']> {
  const { width, height, symbols, cells } = Object(stored);
  const text = (value: unknown, fallback: string): string => (typeof value === 'string' ? value : fallback);
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  return {
    width: text(width, BLANK_SHEET.width),
    height: text(height, BLANK_SHEET.height),
    symbols: text(symbols, BLANK_SHEET.symbols),
    cells: list(cells).map((row) => list(row).map((cell) => text(cell, ''))),
  };
}

/** As much of a stored sheet as is readable. */
export function readSheet(stored: unknown): Sheet {
  const { version, page, replaced } = Object(stored);
  if (version !== VERSION) return BLANK_SHEET;
  return {
    page: PAGES.includes(page) ? page : BLANK_SHEET.page,
    ...readGrid(stored),
    ...(replaced && { replaced: readGrid(replaced) }),
  };
}
