import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import { expectBoard, paste, patternSudoku, press, shownRows } from '../support/workbench.ts';

const input = (page: Page, row: number, col: number) =>
  page.getByLabel(`Row ${row}, column ${col}`, { exact: true });
const title = (page: Page) => page.getByRole('heading', { level: 1 }).innerText();
const written = (grid: number[][], symbols: string, between: string) =>
  grid.map((row) => row.map((value) => symbols[value - 1] ?? '.').join('')).join(between);

async function specify(page: Page, width: number, height: number, symbols: string) {
  await page.getByLabel('Box width').fill(String(width));
  await page.getByLabel('Box height').fill(String(height));
  await page.getByLabel('Symbols').fill(symbols);
  await press(page, 'Grid Entry');
}

async function solveToTheEnd(page: Page) {
  await press(page, 'Solve');
  await press(page, 'Skip to the end');
}

test('a pasted 9×9 goes through every button of the three pages', async () => {
  const { puzzle, solution } = patternSudoku(3, 3, (cell) => cell % 7 < 4);
  const [givens, solved] = [puzzle.givens, solution].map((grid) => written(grid, '123456789', ' '));
  const page = await openApp('#/sudoku');
  await page.clock.install();
  await press(page, 'Grid Entry');
  await input(page, 5, 5).click();
  await paste(page, givens.replaceAll(' ', ''));
  await expectBoard(page, givens);
  await page.reload();
  await expectBoard(page, givens);
  await press(page, 'Solve');
  expect(await title(page)).toBe('Solver');

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await press(page, 'Solve');
  await expectStatus(page, 'Every open cell starts');
  expect((await shownRows(page))[0].slice(3, 5)).toEqual(['4', '123456789']);
  const looks = await page.evaluate(() =>
    ['.given', '.candidate']
      .map((part) => getComputedStyle(document.querySelector(part)))
      .map(({ fontWeight, color }) => ({ fontWeight, color })),
  );
  expect(Number(looks[0].fontWeight)).toBeGreaterThanOrEqual(700);
  const [red, green, blue] = looks[1].color.match(/\d+/g).map(Number);
  expect(red).toBeGreaterThan(green + blue);
  await page.clock.runFor(500);
  await expectStatus(page, 'Round 1: Exclusion');
  await press(page, 'Pause');
  await page.clock.runFor(5000);
  await expectStatus(page, 'Round 1:');
  await page.clock.resume();
  await press(page, 'Step');
  await expectStatus(page, 'Round 2:');
  await page.getByLabel('5×').check();
  await press(page, 'Resume');
  await expectStatus(page, 'Finished');
  await expectBoard(page, solved);

  await press(page, 'Reset');
  await expectBoard(page, givens);
  await press(page, 'Grid Entry');
  expect(await title(page)).toBe('Grid Entry');
  await expectBoard(page, givens);
  await press(page, 'Solve');
  await press(page, 'New Puzzle');
  expect(await title(page)).toBe('Specification');
  await press(page, 'Grid Entry');
  await expectStatus(page, '0 givens');
  await press(page, 'Previous grid');
  await expectBoard(page, givens);
  await press(page, 'Clear');
  await expectStatus(page, '0 givens');
  await press(page, 'Specification');
  await press(page, 'A B C …');
  expect(await page.getByLabel('Symbols').inputValue()).toBe('ABCDEFGHI');
});

test('3×2 boxes with letters are typed cell by cell, and each mistake is pointed out', async () => {
  const { puzzle, solution } = patternSudoku(3, 2, (cell) => cell % 5 < 3);
  const page = await openApp('#/sudoku');
  await specify(page, 3, 2, 'ABCDE');
  await expectStatus(page, 'need 6 symbols, but there are 5');
  await specify(page, 3, 2, 'ABCDEA');
  await expectStatus(page, '“A” is repeated');
  expect(await title(page)).toBe('Specification');
  await expectAccessible(page);
  await specify(page, 3, 2, 'ABCDEFGH');
  await page.getByText('6×6 grid, 3×2 boxes').waitFor();

  await input(page, 1, 1).click();
  for (const row of written(puzzle.givens, 'abcdef', ' ').split(' ')) {
    for (const key of row) {
      if (key !== '.') await page.keyboard.press(key);
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowDown');
  }
  await input(page, 1, 4).fill('G');
  await input(page, 1, 5).fill('A');
  await press(page, 'Solve');
  await expectStatus(page, /“G” in row 1, column 4 is not one of the symbols.*“A” is twice in row 1/);
  expect((await shownRows(page))[0].join('')).toBe('ABCGAF');
  await expectAccessible(page);
  await input(page, 1, 4).press('Backspace');
  await input(page, 1, 5).press('Delete');
  await solveToTheEnd(page);
  await expectStatus(page, 'Finished');
  await expectBoard(page, written(solution, 'ABCDEF', ' '));
});

test('a pasted puzzle with 4×4 boxes brings its own shape and symbols', async () => {
  const { puzzle, solution } = patternSudoku(4, 4, (cell) => cell % 7 < 5);
  const page = await openApp('#/sudoku');
  await press(page, 'Grid Entry');
  await input(page, 1, 1).click();
  await paste(page, '12345678901');
  await expectStatus(page, 'Nothing was pasted');
  await paste(page, written(puzzle.givens, '0123456789ABCDEF', '\n'));
  await page.getByText('16×16 grid, 4×4 boxes').waitFor();
  await solveToTheEnd(page);
  await expectStatus(page, 'Finished');
  await expectBoard(page, written(solution, '0123456789ABCDEF', ' '));
});

test('on a phone, markup and emoji are symbols like any other, and a contradiction is shown', async () => {
  const page = await openApp('#/sudoku', PHONE);
  await specify(page, 2, 2, '<&🍎👩‍🚀');
  for (const [row, col, symbol] of [
    [1, 1, '<'],
    [1, 2, '&'],
    [2, 3, '🍎'],
  ] as const) {
    await input(page, row, col).tap();
    await page.getByRole('button', { name: symbol, exact: true }).tap();
  }
  await expectBoard(page, '<&.. ..🍎. .... ....');
  await expectNoSidewaysScroll(page);
  await press(page, 'Solve');
  await press(page, 'Skip to the end');
  await expectStatus(page, 'Contradiction.');
  expect((await shownRows(page))[0].slice(0, 2)).toEqual(['<', '&']);
  await page.locator('[role=gridcell][aria-invalid=true]').first().waitFor();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('an empty 25×25 ends in several solutions', async () => {
  const page = await openApp('#/sudoku');
  await specify(page, 5, 5, 'A-Y');
  await press(page, 'Solve');
  await page.getByText('Solve', { exact: true }).click();
  await expect
    .poll(() => page.locator('[role=status]').textContent(), { timeout: 60_000 })
    .toMatch('several solutions');
});

test('pastes arrive on any page, a row fills a row, and Back and Undo lose nothing', async () => {
  const blank = ' ....'.repeat(3);
  const page = await openApp('#/sudoku');
  await page.getByLabel('Symbols').waitFor();
  await paste(page, '1..4\n.2..\n..3.\n4..1');
  await expectBoard(page, '1..4 .2.. ..3. 4..1');
  await input(page, 2, 3).click();
  await paste(page, '3 . . 2');
  await expectBoard(page, '1..4 3..2 ..3. 4..1');
  await press(page, 'Clear');
  await page.evaluate(() => navigator.clipboard.writeText('2............... '));
  await press(page, 'Paste');
  await expectBoard(page, `2...${blank}`);
  await press(page, 'Solve');
  await press(page, 'New Puzzle');
  await page.reload();
  for (let step = 0; step < 3; step++) await press(page, 'Undo');
  for (const expected of ['Solver', 'Grid Entry']) {
    await page.goBack();
    await expect.poll(() => title(page)).toBe(expected);
  }
  await expectBoard(page, '1..4 3..2 ..3. 4..1');
});

test('a small phone takes 1-16 as symbols, pastes without the clipboard, and can read the candidates', async () => {
  const page = await openApp('#/sudoku', {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    prepare: (context) => context.addInitScript(() => delete Navigator.prototype.clipboard),
  });
  await specify(page, 2, 2, '1, 2, 3, 4,');
  await page.getByText('Symbols: 1 2 3 4', { exact: true }).waitFor();
  await page.goBack();
  await specify(page, 4, 4, '1-16');
  await press(page, 'Paste');
  await page.getByRole('dialog').getByRole('textbox').fill('. . 3 4 5 6 7 8 9 10 11 12 13 14 15 16');
  await press(page, 'Put it in the grid');
  await expectStatus(page, '14 givens');
  await press(page, 'Solve');
  await page.getByText('Skip to the end').click();
  const first = page.locator('.lot').first();
  await expect.poll(() => first.textContent(), { timeout: 30_000 }).toBe('1 2');
  const pixels = await first.locator('.candidates').evaluate((run) => getComputedStyle(run).fontSize);
  expect(Number.parseFloat(pixels)).toBeGreaterThanOrEqual(9);
  await expectNoSidewaysScroll(page);
  await page.getByText('Whole grid').click();
  const outOfSight = () => page.locator('.board').evaluate((board) => board.scrollWidth - board.clientWidth);
  await expect.poll(outOfSight).toBe(0);
});
