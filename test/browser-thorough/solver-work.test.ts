// Whatever replaces or removes work on the Solver page can be undone, also after a reload.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { appUrl, expectStatus, openApp } from '../support/browser.ts';
import { button } from '../support/game-page.ts';
import { cell, expectBoard, press, solverAddress } from '../support/workbench.ts';

const PUZZLE = { size: 4, top: [0, 0, 1, 2], right: [0, 2, 0, 0], bottom: [0, 0, 3, 0], left: [0, 0, 1, 0] };
const ANSWERED = '2... .... .... ....';

async function write(page: Page, row: number, col: number, key: string) {
  await cell(page, row, col).click();
  await page.keyboard.press(key);
}

async function openAnswered(options = {}) {
  const page = await openApp(solverAddress(PUZZLE), options);
  await page.getByLabel('Clue below column 3: 3').waitFor();
  await page.getByLabel('My answers', { exact: true }).check();
  await write(page, 1, 1, '2');
  return page;
}

async function expectUntouched(page: Page) {
  await expectBoard(page, ANSWERED);
  expect(await page.locator('.clue:not(.blank)').allTextContents()).toEqual(['1', '2', '3', '1', '2']);
}

test('another link says what it replaced, and Undo brings it back after a reload', async () => {
  const page = await openAnswered();
  await page.goto(appUrl('#/solver?puzzle=501'));
  await page.getByText('The linked puzzle took the place of your draft. Undo').waitFor();
  await page.getByRole('grid', { name: '5 by 5' }).waitFor();
  await press(page, 'Hint');
  await page.getByText('The linked puzzle took').waitFor({ state: 'detached', timeout: 10_000 });
  await page.reload();
  await press(page, 'Undo');
  await expectUntouched(page);
  await press(page, 'Earlier drafts');
  await press(page, /^5×5 Skyscrapers, \d+ clues/);
  await page.getByRole('grid', { name: '5 by 5' }).waitFor();
});

test('My answers is kept, its Clear takes only answers, and Ctrl+Z works from anywhere', async () => {
  const page = await openAnswered();
  await page.reload();
  await write(page, 2, 2, '4');
  await page.getByRole('gridcell', { name: 'Row 2, column 2: 4' }).waitFor();
  await button(page, 'Clear').dblclick();
  await press(page, 'Clear');
  await expectBoard(page, '.... .... .... ....');
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('ControlOrMeta+z');
  await page.getByLabel('Size').press('ControlOrMeta+z');
  await expectUntouched(page);
});

test('typing in the paste box, and arrowing through Variant and Size, leave the board as it was', async () => {
  const page = await openAnswered();
  const box = page.getByLabel('Paste or drop a puzzle');
  await box.press('Enter');
  await box.fill('');
  await box.pressSequentially('4221122442211224'.split('').join(' '));
  await button(page, 'Put it on the board').and(page.locator(':enabled')).waitFor();
  await box.pressSequentially(' 1 2');
  await page.locator('.solver-reading .notice.bad').waitFor();
  await expectUntouched(page);

  for (const [label, there, back] of [
    ['Variant', 'End', 'Home'],
    ['Size', 'Home', 'ArrowDown ArrowDown'],
  ]) {
    await page.getByLabel(label).press(there);
    await page.getByLabel(label).press('ArrowUp');
    await page.getByText(/entries do not fit/).waitFor();
    await page.reload();
    for (const key of back.split(' ')) await page.getByLabel(label).press(key);
    await expectUntouched(page);
  }
  await box.fill(JSON.stringify(PUZZLE));
  await page.getByLabel('Read as').and(page.locator(':has([value=json]:checked)')).waitFor();
  await expectUntouched(page);
});

test('two tabs follow each other on one draft, and keep two drafts apart', async () => {
  const page = await openAnswered();
  const other = await page.context().newPage();
  await other.goto(appUrl('#/solver'));
  await write(other, 1, 2, '1');
  await expectBoard(page, '21.. .... .... ....');
  await other.goto(appUrl(solverAddress({ size: 2, top: [1, 2] })));
  await expectBoard(other, '.. ..');
  await write(page, 1, 3, '4');
  await other.reload();
  await expectBoard(other, '.. ..');
  await expectBoard(page, '214. .... .... ....');
});

test('full storage is reported, and a small phone keeps its keypad beside a hint', async () => {
  const page = await openAnswered({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    prepare: (context) =>
      context.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('full', 'QuotaExceededError');
        };
      }),
  });
  await page.getByRole('alert').getByText('storage is full or blocked').waitFor();
  await press(page, 'Understood');
  await press(page, 'Hint');
  await button(page, /^Fill in/).waitFor();
  const inSight = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  for (const part of [
    page.getByRole('grid'),
    page.getByRole('group', { name: 'Keypad' }),
    button(page, /^Fill in/),
  ]) {
    await expect.poll(() => inSight(part), { message: String(part) }).toBe(true);
  }
  await cell(page, 3, 1).tap();
  await button(page, '4').tap();
  await expectBoard(page, '2... .... 4... ....');
  await expectStatus(page, 'Exactly one solution');
});
