import { expect, test } from 'vitest';
import { loadLibraryEntry } from '../../src/collection/load.ts';
import { expectAccessible, expectStatus, openApp } from '../support/browser.ts';
import {
  answersOf,
  button,
  expectCell,
  expectNumber,
  numberBox,
  place,
  solveByHints,
} from '../support/game-page.ts';

const ANSWERS = answersOf(1);

test('each mouse button does its part, and a 4×4 is solved by mouse', async () => {
  const page = await openApp('?puzzle=1');
  await place(page, { row: 0, col: 0, value: 2 }).click();
  await expectCell(page, 0, 0, 'candidates 1 3 4');
  await place(page, { row: 0, col: 0, value: 2 }).click({ button: 'middle' });
  await expectCell(page, 0, 0, 'candidates 1 2 3 4');
  await place(page, { row: 0, col: 0, value: 3 }).click({ button: 'right' });
  await expectCell(page, 0, 0, '3');
  await place(page, { row: 0, col: 0, value: 1 }).click({ button: 'middle' });
  await expectCell(page, 0, 0, 'candidates 1 3');
  for (const _ of [1, 2]) await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await expectCell(page, 0, 0, '3');
  await button(page, 'Undo').click();
  for (const mark of ANSWERS) await place(page, mark).click({ button: 'right' });
  await expectStatus(page, 'Solved');
  await page.getByText('All your own work').waitFor();
  await expectAccessible(page);
  await button(page, 'Next puzzle').click();
  await expectNumber(page, 2);
});

test('the wand shows, explains and applies a hint, and solves a 4×4 by classic rules alone', async () => {
  const page = await openApp('?puzzle=400');
  await button(page, 'Hint').click();
  await expectStatus(page, /^\d+[RLDU] .*r\dc\d/);
  const code = await page.getByRole('timer').textContent();
  expect(await page.getByRole('status').textContent()).toMatch(new RegExp(`^${code} `));
  expect(
    await button(page, 'Hint')
      .locator('svg')
      .evaluate((icon) => getComputedStyle(icon).rotate),
  ).toMatch(/^-/);
  const candidates = page.getByRole('grid').getByRole('button');
  const red = await page.locator('.going').count();
  expect(red).toBeGreaterThan(0);
  await expectAccessible(page);

  await button(page, 'Hint').click({ button: 'middle' });
  expect(await page.getByRole('dialog').textContent()).toContain(`${code} is classic rule`);
  await page.keyboard.press('Escape');
  await button(page, 'Hint').click();
  await expect.poll(() => candidates.count()).toBeLessThanOrEqual(64 - red);
  expect(await page.getByRole('timer').textContent()).toMatch(/^\d+:\d[05]$/);

  for (const later of await solveByHints(page)) expect(later).toMatch(/^\d+[RLDU]$/);
  await expectStatus(page, 'Solved');

  // Each thread lists only what it has fetched itself.
  const holdsEngine = async () => {
    const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
    const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    return texts.some((text) => text.includes('WebAssembly'));
  };
  expect([await page.evaluate(holdsEngine), await page.workers()[0].evaluate(holdsEngine)]).toEqual([
    false,
    true,
  ]);
});

test('errors come before hints, the thumb shows and clears them, and the solution can be undone', async () => {
  const page = await openApp('?puzzle=1');
  const [first, second] = ANSWERS;
  await button(page, 'Check').click();
  await expectStatus(page, 'No errors');
  await place(page, { ...first, value: second.value }).click({ button: 'right' });
  await place(page, second).click();
  await button(page, 'Hint').click();
  await expectStatus(page, '2 errors');
  await button(page, 'Dismiss').click();

  await button(page, 'Check').click();
  await expectCell(page, 0, 0, `${second.value}, wrong`);
  expect(await place(page, second).getAttribute('class')).toContain('going');
  await page.getByRole('gridcell', { name: `${second.value} wrongly deleted` }).waitFor();
  await expectAccessible(page);
  await button(page, 'Check').click();
  await expectCell(page, 0, 0, 'candidates 1 2 3 4');
  await expectCell(page, 0, 1, 'candidates 1 2 3 4');

  await button(page, 'Solution').click();
  await expectStatus(page, 'This is the solution');
  expect(await page.getByRole('gridcell').allTextContents()).toEqual(
    ANSWERS.map(({ value }) => String(value)),
  );
  await button(page, 'Undo').click();
  await expectCell(page, 0, 0, 'candidates 1 2 3 4');
});

test('the number box, the score and New game', async () => {
  const page = await openApp();
  const start = Number(await numberBox(page).inputValue());
  expect(start >= 1 && start <= 1500).toBe(true);
  for (const name of ['Menu', 'New game', 'Hint', 'Check', 'Solution', 'Undo', 'Redo', '3D view']) {
    expect([name, await page.getByRole('button', { name }).count()]).toEqual([name, 1]);
  }
  for (const bad of ['3001', '0', '1.5', 'ten']) {
    await numberBox(page).fill(bad);
    await numberBox(page).press('Enter');
    await expectStatus(page, new RegExp(`${bad}.*1 to 3000`));
  }
  await numberBox(page).fill(' 2734 ');
  await numberBox(page).press('Enter');
  await expectNumber(page, 2734);
  expect(await page.getByRole('gridcell').count()).toBe(81);
  await page.getByText(`Score ${(await loadLibraryEntry(2734)).score}`).waitFor();
  await button(page, 'New game').click();
  await expect.poll(async () => Number(await numberBox(page).inputValue())).toBeLessThanOrEqual(1500);
});

test('the clock goes in steps of 5 seconds, and a pause stops it and hides the board', async () => {
  const page = await openApp('?puzzle=1', {
    prepare: (context) => context.clock.install(),
  });
  const shown = async () => {
    const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':').map(Number);
    return minutes * 60 + seconds;
  };
  await page.getByRole('grid').waitFor();
  await page.clock.fastForward(62_000);
  await button(page, 'Pause').click();
  const atPause = await shown();
  expect([atPause >= 60, atPause % 5]).toEqual([true, 0]);
  expect(await page.getByRole('grid').count()).toBe(0);
  await page.clock.fastForward(300_000);
  await button(page, 'Resume').click();
  await page.getByRole('grid').waitFor();
  expect(await shown()).toBeLessThan(atPause + 60);
});
