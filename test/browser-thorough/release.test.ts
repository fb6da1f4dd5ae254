// What release 1.0.0 stored in a browser opens whole. Only the pages are asked, so storage is free to change.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { releases } from '../release/releases.ts';
import { appUrl, expectStatus, openApp } from '../support/browser.ts';
import { button, expectCell, expectNumber, fromMenu } from '../support/game-page.ts';
import { expectBoard } from '../support/workbench.ts';

const release = releases.find(({ version }) => version === '1.0.0');
/** What the release itself showed of this storage. */
const shown = release.json('shown.json');

function openStored(address: string): Promise<Page> {
  const localStorage = Object.entries(release.json('storage.json')).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(appUrl()).origin, localStorage }];
  return openApp(address, { storageState: { cookies: [], origins } });
}

async function expectCells(page: Page, cells: string[]) {
  const read = () =>
    page.getByRole('gridcell').evaluateAll((all) => all.map((cell) => cell.ariaLabel.replace(/^.*?: /, '')));
  await expect.poll(read, { timeout: 30_000 }).toEqual(cells);
}

async function expectProgress(page: Page) {
  const dialog = page.getByRole('dialog');
  const rows = async () =>
    (await dialog.getByRole('row').allInnerTexts()).slice(1).map((row) => row.replace(/\s+/g, ' '));
  await expect
    .poll(async () => (await rows()).sort(), { timeout: 30_000 })
    .toEqual([
      '4×4 Skyscraper Sudoku easy 1 0:01',
      '4×4 Skyscraper Sudoku, parks, sums easy 1 0:01',
      '4×4 Sudoku easy 1 0:01',
      '4×4 diagonals easy 1 –',
      '4×4 easy 1 0:01',
      '4×4 parks easy 1 0:02',
      '4×4 sums easy 1 0:01',
      '5×5 single line easy 1 0:00',
    ]);
  for (const filled of ['2 of 6 cells', '4 of 24 cells', '4 of 33 cells', '0 of 25 cells in 0:04']) {
    await dialog.getByText(filled).waitFor();
  }
}

test('games, results and settings', async () => {
  const page = await openStored('');
  await expectNumber(page, 734);
  await expectCells(page, shown.games.at(-1).cells);
  await fromMenu(page, 'Progress');
  await expectProgress(page);
  await button(page, 'Close').click();

  await button(page, 'Redo').click();
  await expectCell(page, 4, 3, '2');
  await page.keyboard.press('b');
  await expectCell(page, 4, 4, 'empty');
  await expectCell(page, 0, 3, '2');

  const settings = await fromMenu(page, 'Settings');
  for (const name of ['Keypad', 'Dark'])
    expect(await settings.getByRole('radio', { name }).isChecked()).toBe(true);
  for (const name of ['Mark repeats', 'Clear notes'])
    expect(await settings.getByLabel(name).isChecked()).toBe(false);
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  await page.getByText('5×5 parks Easy').waitFor();

  for (const { address, cells } of shown.games.slice(0, -1)) {
    await page.goto(appUrl(address));
    await expectCells(page, cells);
  }
});

test('an export', async () => {
  const page = await openApp('?puzzle=3', { hasTouch: true, isMobile: true });
  const dialog = await fromMenu(page, 'Progress');
  await page.locator('input[type=file]').setInputFiles(release.file('progress.json'));
  await expectProgress(page);
  await dialog.getByRole('button', { name: /^No\. 734,/ }).click();
  await expectCells(page, shown.games.at(-1).cells);
});

test('the drafts of the Solver, Sudoku and Print pages', async () => {
  const page = await openStored('#/solver');
  await expectCells(page, shown.solver);
  await expectStatus(page, 'Exactly one solution');
  await button(page, 'Solution').click();
  await page.getByRole('gridcell', { name: 'Row 5, column 5: 4' }).waitFor();

  await page.goto(appUrl('#/sudoku'));
  await expectBoard(page, 'U..... ...Z.. ..Q... ...... ...... .....W');

  await page.goto(appUrl('#/print'));
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const expectTexts = async (texts: Record<string, string>) => {
    for (const [label, text] of Object.entries(texts))
      expect(await field(label).inputValue(), label).toBe(text);
  };
  await expectStatus(page, '4 puzzles');
  await expectTexts({
    Size: '6',
    Level: 'medium',
    'Parks in each row': '1',
    Title: 'Städte der Klasse 4b',
    'A different sheet for each pupil': 'Ana, Ben',
    'Cell size in mm': '14',
    'Rules text': 'Jede Höhe einmal.',
    'Word for “Answers”': 'Lösungen',
    'Where the game is hosted': 'https://school.example/towers/',
  });
  for (const label of ['Sums', 'Every clue', 'Letter', 'QR code'])
    expect(await field(label).isChecked(), label).toBe(true);
  expect(await field('Name line').isChecked()).toBe(false);
  expect(await field('Kind').locator('option:checked').textContent()).toBe('Skyscraper Sudoku');
  await field('The collection').check();
  await expectTexts({ 'Collection numbers': '12-14, 734' });
  await field('My own').check();
  await expectTexts({ 'Puzzles, in any format': '4://1/2////////4//4//' });
});
