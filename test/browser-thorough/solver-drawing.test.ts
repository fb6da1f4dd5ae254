import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import { button } from '../support/game-page.ts';
import { cell, press } from '../support/workbench.ts';

/** The middles of cells: "11 12" is r1c1 and r1c2. */
async function middles(page: Page, names: string) {
  await page.getByRole('grid').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.getByRole('grid').boundingBox();
  return names
    .split(' ')
    .map(([row, col]) => ({ x: x + ((col - 0.5) * width) / 4, y: y + ((row - 0.5) * width) / 4 }));
}

async function dragMouse(page: Page, names: string) {
  for (const [at, { x, y }] of (await middles(page, names)).entries()) {
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function dragFinger(page: Page, names: string) {
  const session = await page.context().newCDPSession(page);
  for (const [at, point] of (await middles(page, names)).entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: at ? 'touchMove' : 'touchStart',
      touchPoints: [point],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function exported(page: Page) {
  await press(page, 'Export');
  await page.getByLabel('Format', { exact: true }).selectOption('json');
  const text = page.getByLabel('The puzzle as text');
  await expect.poll(() => text.inputValue(), { timeout: 30_000 }).toMatch(/^\{/);
  const puzzle = JSON.parse(await text.inputValue());
  await press(page, 'Close');
  return puzzle;
}

async function openOn(variant: string, options = {}) {
  const page = await openApp('#/solver', options);
  await page.getByLabel('Size').selectOption('4');
  await page.getByLabel('Variant').selectOption(variant);
  return page;
}

test('regions are painted by mouse and keyboard, kept unfinished, and combined with other rules', async () => {
  const page = await openOn('Jigsaw Sudoku');
  await dragMouse(page, '21 11 13');
  await dragMouse(page, '14 24');
  await page.reload();
  await expectStatus(page, /10 cells are in no region yet.*Region 2 has 2 cells, but needs 4/);
  expect(await button(page, 'Export').isDisabled()).toBe(true);
  await expectAccessible(page);
  await dragMouse(page, '24 22');
  await dragMouse(page, '31 41 43');
  await cell(page, 3, 2).click();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(`Shift+${key}`);
  await expectStatus(page, 'Several solutions');
  await press(page, 'Undo');
  await expectStatus(page, '4 cells are in no region');
  await press(page, 'Redo');

  await page.getByLabel('Variant').selectOption('Combined');
  await page.getByRole('checkbox', { name: 'Odd and even' }).check();
  await cell(page, 1, 1).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await page.getByRole('checkbox', { name: 'Clues around the edge' }).check();
  await page.getByRole('checkbox', { name: 'Sums' }).check();
  await page.getByLabel('Clue above column 1').click();
  await page.keyboard.type('10');
  const rows = (text) => text.split(' ').map((row) => [...row].map(Number));
  expect(await exported(page)).toEqual({
    size: 4,
    top: [10, 0, 0, 0],
    regions: rows('1112 1222 3444 3334'),
    parity: rows('1200 0000 0000 0000'),
    sums: true,
  });
});

test('a Killer Sudoku is drawn by finger, and gets hints and a game', async () => {
  const page = await openOn('Killer Sudoku', PHONE);
  for (const [names, sum] of [
    ['11 12', '3'],
    ['13 23', '4'],
    ['21 31', '5'],
    ['32 33', '5'],
    ['14 24 34', '9'],
  ]) {
    await dragFinger(page, names);
    await expectStatus(page, 'has no sum yet');
    await button(page, sum).tap();
  }
  await expectStatus(page, 'Exactly one solution');
  await expectNoSidewaysScroll(page);
  await press(page, 'Hint');
  await expectStatus(page, /cage/i);
  await page.getByRole('link', { name: 'Play it' }).click();
  await page.getByRole('button', { name: 'New game' }).waitFor();
  expect(JSON.parse(new URL(page.url()).searchParams.get('puzzle')).cages).toHaveLength(5);
});
