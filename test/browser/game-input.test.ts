import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import { answersOf, button, cell, expectCell, key, linkTo, solveByHints } from '../support/game-page.ts';

const ANSWERS = answersOf(1);

test('a 4×4 is solved by keyboard, with notes, checkpoints and undo on the way', async () => {
  const page = await openApp('?puzzle=1');
  await page.getByRole('grid').waitFor();
  const press = async (...keys: string[]) => {
    for (const one of keys) await page.keyboard.press(one);
  };
  await press('ArrowDown', 'Shift+Digit2');
  await expectCell(page, 0, 0, 'candidates 1 3 4');
  await press('f', 'n', '3', 'n', 'ArrowRight', '4');
  await expectCell(page, 0, 0, 'candidates 1 4');
  await press('b');
  await expectCell(page, 0, 0, 'candidates 1 3 4');
  await press('Control+y', 'Control+y', 'Backspace', 'Control+z');
  await expectCell(page, 0, 1, '4');
  await press('Home');
  for (const { col, value } of ANSWERS)
    await press(String(value), ...(col < 3 ? ['ArrowRight'] : ['Home', 'ArrowDown']));
  await expectStatus(page, 'Solved');
});

test('two digits in a row are one height on a large board', async () => {
  const page = await openApp(linkTo({ size: 12, top: [1, ...Array(11).fill(0)] }));
  await cell(page, 0, 0).focus();
  await page.keyboard.type('12');
  await expectCell(page, 0, 0, '12');
  await page.keyboard.press('u');
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a 4×4 is solved by touch, cell first and then digit first', async () => {
  const page = await openApp('?puzzle=1', PHONE);
  const [first, second] = ANSWERS;
  await expectCell(page, 0, 0, 'empty');
  await button(page, 'Notes').tap();
  await cell(page, 0, 1).tap();
  for (const { value } of [first, second]) await key(page, value).tap();
  await expectCell(page, 0, 1, `candidates ${[first.value, second.value].sort().join(' ')}`);
  await button(page, 'Notes').tap();
  await cell(page, 0, 0).tap();
  await key(page, first.value).tap();
  await expectCell(page, 0, 1, `candidates ${second.value}`);

  await button(page, 'Digit first').tap();
  for (const height of [1, 2, 3, 4]) {
    await key(page, height).tap();
    for (const { row, col, value } of ANSWERS.slice(1))
      if (value === height) await cell(page, row, col).tap();
  }
  await expectStatus(page, 'Solved');
  expect(await page.getByRole('img', { name: /Clue.*\d$/ }).count()).toBe(0);
  await expectNoSidewaysScroll(page);
});

test('on a phone a nudge deepens to a proof, and Why? explains it', async () => {
  const page = await openApp('?puzzle=2600', PHONE);
  await button(page, 'Nudge').tap();
  await expectStatus(page, 'Where to look');
  expect(await page.locator('.lot.area').count()).toBeGreaterThan(0);
  await button(page, 'Show the idea').tap();
  expect(await page.locator('.going, .placed').count()).toBe(0);
  await button(page, 'Show the proof').tap();
  await page.locator('.going, .placed').first().waitFor();
  await expectNoSidewaysScroll(page);
  await button(page, 'Why?').tap();
  await page.getByRole('dialog').getByText('The idea').waitFor();
  await expectAccessible(page);
});

test('without notes a hint shows its line of sight, and leaves no notes behind', async () => {
  const givens = [
    [2, 1, 0, 0],
    [1, 2, 0, 0],
    [0, 0, 1, 2],
    [0, 0, 2, 1],
  ];
  const page = await openApp(linkTo({ size: 4, left: [3, 0, 2, 0], givens }), PHONE);
  await button(page, 'Hint').tap();
  await page.locator('.illustration .sight .eye').first().waitFor();
  expect(await page.getByRole('gridcell', { name: /seen/ }).count()).toBeGreaterThan(0);
  await button(page, 'Apply').tap();
  await expect.poll(() => page.getByRole('gridcell', { name: /empty$/ }).count()).toBeLessThan(8);
  expect(await page.getByRole('gridcell', { name: /candidates/ }).count()).toBe(0);
});

test('without notes, each hint fills in a cell', async () => {
  const page = await openApp('?puzzle=400', PHONE);
  expect((await solveByHints(page)).length).toBeLessThanOrEqual(16);
  await expectStatus(page, 'Solved');
});
