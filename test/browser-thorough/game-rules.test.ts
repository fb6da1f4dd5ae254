import { expect, test } from 'vitest';
import { expectAccessible, expectStatus, openApp } from '../support/browser.ts';
import { button, cell, expectCell, linkTo, solveByHints } from '../support/game-page.ts';

const PUZZLE = {
  size: 4,
  clueKind: 'hidden',
  left: [0, 1, 0, 0],
  givens: [
    [1, 2, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 3],
    [0, 0, 2, 0],
  ],
  regions: [
    [1, 1, 1, 1],
    [2, 2, 3, 3],
    [2, 4, 3, 3],
    [2, 4, 4, 4],
  ],
  parity: [
    [0, 0, 1, 2],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
  cages: [
    {
      cells: [
        { row: 1, col: 0 },
        { row: 2, col: 0 },
      ],
      sum: 5,
    },
  ],
};

test('a puzzle with several rules is drawn, spoken, judged and solved by hints', async () => {
  const page = await openApp(linkTo(PUZZLE));
  const description = (row: number, col: number) =>
    cell(page, row, col).evaluate((lot) =>
      lot
        .getAttribute('aria-describedby')
        .split(' ')
        .map((id) => document.getElementById(id).textContent)
        .join(),
    );
  expect(await description(0, 2)).toMatch(/region.*odd/);
  expect(await description(2, 0)).toMatch(/cage.*5/);
  expect(await page.locator('.ornaments text').allTextContents()).toEqual(['5']);
  expect(await page.locator('.ornaments circle').count()).toBe(1);
  expect(await page.getByRole('region', { name: 'Coach' }).textContent()).toMatch(/hidden/);

  await cell(page, 0, 3).press('3');
  await expectCell(page, 0, 3, '3, repeated, breaks its marking');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await solveByHints(page);
  await expectStatus(page, 'Solved');
  await page.getByRole('img', { name: /Clue left of row 2: 1, met/ }).waitFor();
});
