// The game as a player sees it: by roles and names.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import type { Mark } from '../../src/data/puzzle.ts';
import { referenceSolutions } from './reference.ts';

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
export const numberBox = (page: Page): Locator => page.getByRole('textbox', { name: 'Puzzle number' });

/** Counted from 0. */
export function cell(page: Page, row: number, col: number): Locator {
  return page.getByRole('gridcell', { name: `Row ${row + 1}, column ${col + 1}:` });
}

/** The fixed place of a candidate, whether or not it is still there. */
export function place(page: Page, { row, col, value }: Mark): Locator {
  return cell(page, row, col).locator(`[data-value="${value}"]`);
}

export function key(page: Page, value: number): Locator {
  return page
    .getByRole('region', { name: 'Keypad' })
    .getByRole('button', { name: String(value), exact: true });
}

/** Waits until a screen reader would say this of the cell. */
export async function expectCell(page: Page, row: number, col: number, contents: string): Promise<void> {
  const label = `Row ${row + 1}, column ${col + 1}: ${contents}`;
  await expect.poll(() => cell(page, row, col).getAttribute('aria-label'), { timeout: 30_000 }).toBe(label);
}

export async function expectNumber(page: Page, number: number | ''): Promise<void> {
  await expect.poll(() => numberBox(page).inputValue(), { timeout: 30_000 }).toBe(String(number));
}

export async function fromMenu(page: Page, item: string): Promise<Locator> {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: item }).click();
  return page.getByRole('dialog');
}

/** The solution of a small puzzle of the collection, in reading order. */
export function answersOf(number: number): Mark[] {
  const [grid] = referenceSolutions(libraryPuzzle(number));
  return grid.flatMap((values, row) => values.map((value, col) => ({ row, col, value })));
}

export const linkTo = (puzzle: object | string): string =>
  `?puzzle=${encodeURIComponent(typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle))}`;

/** Presses the wand until the puzzle is solved, and returns the codes of the hints. */
export async function solveByHints(page: Page): Promise<string[]> {
  await page.getByRole('grid').waitFor();
  // Inside the page, because a round trip for each of a hundred presses is slow.
  return page.evaluate(async () => {
    const wand = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Hint');
    const said = () => document.querySelector('[role=status]').textContent;
    const codes = [];
    while (!said().includes('Solved') && codes.length < 500) {
      for (const leaning of [true, false]) {
        wand.click();
        const deadline = Date.now() + 30_000;
        while (wand.classList.contains('leaning') !== leaning) {
          if (Date.now() > deadline) throw new Error(`the hints stalled at: ${said()}`);
          await new Promise((resolve) => setTimeout(resolve));
        }
        if (leaning) codes.push(document.querySelector('[role=timer]').textContent);
      }
    }
    return codes;
  });
}

export async function openNumber(page: Page, number: number): Promise<void> {
  await numberBox(page).fill(String(number));
  await numberBox(page).press('Enter');
  await page.waitForFunction((id) => history.state?.game === id, String(number));
  await page.locator('.lot:focus').waitFor();
}
