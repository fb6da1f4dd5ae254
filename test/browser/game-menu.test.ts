import { expect, test } from 'vitest';
import { dailyNumber } from '../../src/play/daily.ts';
import { expectAccessible, expectStatus, openApp } from '../support/browser.ts';
import { button, expectCell, expectNumber, fromMenu, place } from '../support/game-page.ts';

async function choose(page, ...choices: string[]) {
  const dialog = await fromMenu(page, 'Choose puzzle');
  for (const name of choices) await dialog.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start').click();
}

test('the menu gives the daily puzzle, a restart, the other mode and a variant', async () => {
  const page = await openApp('?puzzle=1');
  await place(page, { row: 0, col: 0, value: 1 }).click();
  await fromMenu(page, 'Restart');
  await expectCell(page, 0, 0, 'candidates 1 2 3 4');
  await (await fromMenu(page, 'Settings')).getByRole('radio', { name: 'Keypad' }).check();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expectCell(page, 0, 0, 'empty');
  await fromMenu(page, 'Daily puzzle');
  await expectNumber(page, dailyNumber(new Date()));
  await choose(page, 'Parks', '5', 'Easy');
  await page.getByText('5×5 parks Easy').waitFor();
  await button(page, 'Solution').click();
  await expect.poll(() => page.getByRole('gridcell', { name: /park$/ }).count(), { timeout: 30_000 }).toBe(5);
});

test('the chooser offers only the levels that exist, and the rules that go together', async () => {
  const page = await openApp('?puzzle=1');
  const dialog = await fromMenu(page, 'Choose puzzle');
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  for (const name of ['Hard', 'Single line']) await radio(name).check();
  expect([await radio('Hard').count(), await dialog.getByText('Add rules').count()]).toEqual([0, 0]);
  for (const name of ['Sudoku', '4']) await radio(name).check();
  expect(await dialog.getByRole('group', { name: 'Level' }).textContent()).toBe('LevelAnyEasy');

  await radio('Sums').check();
  await dialog.getByText('Add rules').click();
  expect(await dialog.getByRole('checkbox', { name: 'Mixed' }).count()).toBe(0);
  await dialog.getByRole('checkbox', { name: 'Diagonals' }).check();
  await button(page, 'Start').click();
  await page.getByText('4×4 diagonals, sums').waitFor();
});

test('the page answers while a 9×9 extreme puzzle is made, and that can be cancelled', async () => {
  const page = await openApp('?puzzle=1');
  // This worker finishes no call, as if the search were slow, so that the test does not race it.
  await page.route(
    /assets\/worker-/,
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'for (;;);' }),
    { times: 1 },
  );
  const started = page.waitForEvent('worker');
  await choose(page, '9', 'Extreme', 'Freshly generated');
  const ended = (await started).waitForEvent('close');
  await place(page, { row: 0, col: 0, value: 1 }).click();
  await expectCell(page, 0, 0, 'candidates 2 3 4');
  await expectStatus(page, 'Making a new 9×9 extreme puzzle');
  await button(page, 'Cancel').click();
  await ended;
  await expectNumber(page, 1);
});

test('practice starts where its technique is needed, and a chain is stepped through', async () => {
  const page = await openApp('?puzzle=1');
  await fromMenu(page, 'Practice');
  await button(page, 'Proof by contradiction').click();
  await page.getByText('Practice:').waitFor({ timeout: 100_000 });
  await button(page, 'Hint').click();
  await expectStatus(page, 'Proof by contradiction');
  await button(page, 'Next step').click();
  await expectStatus(page, /Suppose r\dc\d is \d\.(?! Then)/);
  expect(await page.getByRole('gridcell', { name: /trying/ }).count()).toBe(1);
  while (await button(page, 'Next step').isEnabled()) await page.keyboard.press('.');
  await expectStatus(page, /So r\dc\d is not \d/);

  await button(page, 'New game').click();
  await page.getByText('Practice:').waitFor({ state: 'detached' });
  await (await fromMenu(page, 'Progress')).getByText('Progress is kept').waitFor();
  expect(await page.getByText('Unfinished games').count()).toBe(0);
});

test('the lesson is worked through to the first puzzle', async () => {
  const page = await openApp('?puzzle=501');
  const dialog = await fromMenu(page, 'Lesson');
  const pick = async (...heights: number[]) => {
    for (const height of heights)
      await dialog.getByRole('button', { name: new RegExp(`^${height}`) }).click();
  };
  await pick(1);
  await dialog.getByText('The 1 is hidden behind the 3').waitFor();
  for (const heights of [
    [2, 3, 4],
    [2, 4],
    [3, 1, 3, 2],
  ]) {
    await pick(...heights);
    await button(page, 'Continue').click();
  }
  await pick(2);
  await dialog.getByText('Those are all the rules').waitFor();
  await button(page, 'Play an easy puzzle').click();
  await expectNumber(page, 1);
});

test.each([
  [true, 'canvas'],
  [false, 'img'],
])(
  'the 3D view opens from the toolbar (WebGL: %s), and a clue on the board chooses its viewpoint',
  async (webgl, picture) => {
    const page = await openApp('?puzzle=1', { webgl });
    await button(page, '3D view').click();
    const city = page.getByRole('region', { name: 'City' });
    await city.locator(picture).waitFor();
    await page.locator('.stage').getByRole('button', { name: /^Clue/ }).first().click();
    await button(page, 'Whole city').click();
    await city.getByText('Choose a clue').waitFor();
    await page.locator('.stage').getByRole('button', { name: /^Clue/ }).first().click();
    await city.getByRole('button', { pressed: true }).first().waitFor();
  },
);
