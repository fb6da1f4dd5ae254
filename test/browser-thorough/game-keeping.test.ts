// Whatever replaces or removes a player's work can be undone, and a message reports only what happened.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { appUrl, expectStatus, openApp } from '../support/browser.ts';
import {
  answersOf,
  button,
  cell,
  expectCell,
  expectNumber,
  fromMenu,
  openNumber,
  place,
} from '../support/game-page.ts';

async function type(page: Page, marks: { row: number; col: number; value: number }[]) {
  for (const { row, col, value } of marks) await cell(page, row, col).press(String(value));
}

async function transfer(from: Page, to: Page, news: RegExp) {
  await fromMenu(from, 'Progress');
  const [file] = await Promise.all([from.waitForEvent('download'), button(from, 'Export').click()]);
  await from.keyboard.press('Escape');
  const dialog = await fromMenu(to, 'Progress');
  const buffer = readFileSync(await file.path());
  await to
    .locator('input[type=file]')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  expect(await dialog.getByText(/^Imported/).textContent()).toMatch(news);
  await to.keyboard.press('Escape');
}

const answered = (page: Page) => page.getByRole('gridcell', { name: /: \d$/ }).count();

test('between two profiles the further game wins, and games that diverge are both kept', async () => {
  const answers = answersOf(1);
  const a = await openApp('?puzzle=1');
  const b = await openApp('?puzzle=2', { prepare: (context) => context.clock.setFixedTime('2001-01-01') });
  await type(a, answers.slice(0, 1));
  await transfer(a, b, /^Imported 1 game and 0 results\.$/);
  await openNumber(b, 1);
  await type(b, answers.slice(1, 4));
  await a.reload();
  await transfer(a, b, /^Imported 0 games.* 1 game was here already/);
  await transfer(b, a, /^Imported 1 game and 0 results\.$/);
  expect(await answered(a)).toBe(4);

  await type(a, answers.slice(4, 5));
  await type(b, answers.slice(8, 10));
  await transfer(b, a, /both versions are kept/);
  expect(await answered(a)).toBe(6);
  await a.reload();
  for (const count of [5, 6]) {
    await (await fromMenu(a, 'Progress')).getByText(`${count} of 16 cells`).click();
    await expect.poll(() => answered(a)).toBe(count);
  }
});

test('a double click discards one game, the focus stays in the dialog, and Undo outlasts a reload', async () => {
  const page = await openApp('?puzzle=1');
  for (const next of [2, 3, 4]) {
    await place(page, { row: 3, col: 3, value: 1 }).click();
    await openNumber(page, next);
  }
  await cell(page, 3, 3).press('ArrowLeft');
  const dialog = await fromMenu(page, 'Progress');
  const discards = dialog.getByRole('button', { name: /^Discard/ });
  await discards.nth(1).dblclick({ delay: 50 });
  await dialog.getByText('Discarded No. 2').waitFor();
  expect(await discards.count()).toBe(2);
  expect(await dialog.locator(':focus').count()).toBe(1);
  await page.keyboard.press('3');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await answered(page)).toBe(0);

  await page.reload();
  await fromMenu(page, 'Progress');
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => discards.count()).toBe(3);
  await page.keyboard.press('Escape');
  await openNumber(page, 2);
  await expectCell(page, 3, 3, 'candidates 2 3 4');
});

test('a double click on Start, or in the lesson, is one action', async () => {
  const page = await openApp('?puzzle=1', { viewport: { width: 700, height: 900 } });
  await fromMenu(page, 'Lesson');
  await button(page, 'Skip').dblclick({ delay: 50 });
  for (const height of [2, 4])
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${height}`) })
      .click();
  await button(page, 'Continue').dblclick({ delay: 50 });
  await page.getByText('3 of 4').waitFor();
  await page.keyboard.press('Escape');

  await fromMenu(page, 'Choose puzzle');
  await page.evaluate(() => {
    window.strays = 0;
    document.querySelector('main').addEventListener('click', ({ detail }) => {
      if (detail > 1) window.strays++;
    });
  });
  await button(page, 'Start').dblclick({ delay: 50 });
  expect(await page.evaluate(() => window.strays)).toBe(0);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a note on an answered cell changes nothing, and a pause outlasts a reload', async () => {
  const page = await openApp('?puzzle=1');
  await cell(page, 0, 0).press('3');
  await button(page, 'Notes').click();
  for (const key of ['2', '3']) await cell(page, 0, 0).press(key);
  await expectStatus(page, 'That cell has an answer');
  await expectCell(page, 0, 0, '3');
  await button(page, 'Pause').click();
  await page.reload();
  await button(page, 'Resume').click();
  await page.reload();
  await expectCell(page, 0, 0, '3');
});

test('help is remembered: after a hint and a visit elsewhere, and after Solution and Play again', async () => {
  const page = await openApp('?puzzle=1');
  await button(page, 'Hint').click();
  await button(page, 'Apply').waitFor();
  await openNumber(page, 2);
  await button(page, 'Solution').click();
  await expectStatus(page, 'This is the solution');
  await page.goto(appUrl('?puzzle=1'));
  await type(page, answersOf(1));
  await page.getByText('You had help').waitFor();
  await button(page, 'Play again').click();
  await type(page, answersOf(1));
  await page.getByText('You had help').waitFor();
  await button(page, 'Next puzzle').click();
  await expectNumber(page, 2);
  await type(page, answersOf(2));
  await page.getByText('You had help').waitFor();

  const dialog = await fromMenu(page, 'Progress');
  expect(await dialog.getByRole('row').last().getByRole('cell').allTextContents()).toEqual([
    '4×4 easy',
    '2',
    '–',
  ]);
  expect(await dialog.getByText('Unfinished games').count()).toBe(0);
});

test('the browser is asked to keep progress, and a player is told how if it will not', async () => {
  const refuse = () => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => window.asked++ < 0;
  };
  const page = await openApp('?puzzle=1', { prepare: (context) => context.addInitScript(refuse) });
  await page.getByRole('grid').waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await type(page, answersOf(1).slice(0, 2));
  await button(page, 'How to keep it').click();
  await page.getByRole('dialog').getByText('Home Screen').waitFor();
  expect([await page.evaluate(() => window.asked), await button(page, 'How to keep it').count()]).toEqual([
    1, 0,
  ]);
});
