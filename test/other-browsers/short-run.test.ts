// One visit in each of the other two engines, with real clicks and keys, by the names that a screen reader tells.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { libraryPuzzle, solve } from '../../src/index.ts';
import { serveBuiltApp } from '../support/built-app.ts';
import { type Driver, firefox, PATIENCE, webkit } from './drivers.ts';

const { url, close } = await serveBuiltApp();
afterAll(close);

const { grid } = solve(libraryPuzzle(1));
const PDF = /^%PDF-.*\/Type \/Page\b.*%%EOF\s*$/s;
const cellName = (row: number, col: number) => `Row ${row + 1}, column ${col + 1}:`;

/** In the page: the middle of the button or cell whose name starts so, once nothing covers it. */
function middleOf(name: string) {
  const control = [...document.querySelectorAll('button:enabled, [role=gridcell]')].find((one) =>
    (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(name),
  );
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  const [x, y] = box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : [-1, -1];
  return control?.contains(document.elementFromPoint(x, y)) && { x, y };
}

function visitor(browser: Driver) {
  const poll = (work, ...args) => expect.poll(() => browser.run(work, ...args), PATIENCE);
  return {
    poll,
    async click(name: string) {
      const place = await vi.waitUntil(() => browser.run(middleOf, name), PATIENCE);
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await browser.act({
        type: 'pointer',
        id: 'mouse',
        actions: [{ type: 'pointerMove', ...place }, ...presses],
      });
    },
    press: (value: string) =>
      browser.act({
        type: 'key',
        id: 'keys',
        actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      }),
    status: () => poll(() => document.querySelector('[role=status]')?.textContent ?? ''),
    cell: (row: number, col: number) =>
      poll(
        (name) => document.querySelector(`[aria-label^="${name}"]`)?.getAttribute('aria-label'),
        cellName(row, col),
      ),
  };
}

test.for(Object.entries({ firefox, webkit }))(
  '%s plays, hints, reloads, solves and makes a PDF',
  { timeout: 240_000 },
  async ([, launch]) => {
    const browser = await launch();
    const { click, press, poll, status, cell } = visitor(browser);
    const enter = async (row: number, col: number) => {
      await click(cellName(row, col));
      await press(String(grid[row][col]));
      await cell(row, col).toBe(`${cellName(row, col)} ${grid[row][col]}`);
    };

    await browser.open(`${url}?puzzle=1`);
    await enter(0, 0);
    await click('Hint');
    await status().toMatch(/r\dc\d|row \d|column \d/i);

    await browser.reload();
    await cell(0, 0).toBe(`${cellName(0, 0)} ${grid[0][0]}`);
    for (let at = 1; at < 16; at++) await enter(at >> 2, at & 3);
    await status().toMatch('Solved');

    // This page runs the WebAssembly kernels in a worker.
    await browser.open(`${url}#/solver?puzzle=2000`);
    await status().toMatch('Exactly one solution');

    await browser.open(`${url}#/print`);
    await status().toMatch(/\d puzzles on \d pages/);
    await browser.run(() => {
      const { createObjectURL } = window.URL;
      window.URL.createObjectURL = (blob) => {
        if (blob.type === 'application/pdf')
          blob.text().then((text) => document.body.setAttribute('data-pdf', text));
        return createObjectURL(blob);
      };
    });
    await click('Download PDF');
    await poll(() => document.body.getAttribute('data-pdf') ?? '').toMatch(PDF);
    const { downloads } = browser;
    if (!downloads) return;
    const saved = () => readdirSync(downloads).filter((name) => name.endsWith('.pdf'));
    await expect
      .poll(
        () =>
          saved()
            .map((name) => readFileSync(join(downloads, name), 'latin1'))
            .join(),
        PATIENCE,
      )
      .toMatch(PDF);
  },
);
