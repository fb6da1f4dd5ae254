// For browser tests of the Solver page, the Sudoku pages and the city.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, linkTo } from './game-page.ts';

export function press(page: Page, name: string | RegExp): Promise<void> {
  return button(page, name).click();
}

export function cell(page: Page, row: number, col: number): Locator {
  return page.getByRole('gridcell', { name: `Row ${row}, column ${col}:` });
}

/** What each cell shows, row by row: "" if it is empty, and its candidates run together. */
export function shownRows(page: Page): Promise<string[][]> {
  return page
    .locator('[role=grid] [role=row]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => cell.querySelector('input')?.value ?? cell.textContent ?? ''),
      ),
    );
}

/** Waits until the board shows this: rows apart by spaces, and a dot for an empty cell. */
export async function expectBoard(page: Page, rows: string): Promise<void> {
  const read = async () =>
    (await shownRows(page)).map((row) => row.map((cell) => cell || '.').join('')).join(' ');
  await expect.poll(read, { timeout: 30_000 }).toBe(rows);
}

/** Pastes into whatever has the focus, through the real clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

export function solverAddress(puzzle: object): string {
  return `#/solver${linkTo(puzzle)}`;
}

/** A Sudoku made by a formula, with some of its cells given. */
export function patternSudoku(width: number, height: number, isGiven: (cell: number) => boolean) {
  const size = width * height;
  const indices = [...Array(size).keys()];
  const solution = indices.map((row) =>
    indices.map((col) => (((row % height) * width + Math.floor(row / height) + col) % size) + 1),
  );
  const givens = solution.map((values, row) =>
    values.map((value, col) => (isGiven(row * size + col) ? value : 0)),
  );
  return { puzzle: { size, box: [width, height], givens }, solution };
}
