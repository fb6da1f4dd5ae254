// The game on a small phone.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { appUrl, expectAccessible, expectStatus, openApp, PHONE } from '../support/browser.ts';
import { button, cell, expectCell, key, linkTo, place } from '../support/game-page.ts';

function openSmall(address: string, mode: string): Promise<Page> {
  const localStorage = [{ name: 'skyscrapers:settings', value: JSON.stringify({ mode }) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(appUrl()).origin, localStorage }] };
  return openApp(address, { ...PHONE, viewport: { width: 360, height: 640 }, storageState });
}

function isUncovered(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
}

test.each(['classic', 'keypad'])(
  'in %s mode every hint of No. 1829 fits with its board and buttons',
  async (mode) => {
    const page = await openSmall('?puzzle=1829', mode);
    await page.getByRole('grid').waitFor();
    // Candidates take no room of their own, and most of the time that the browser needs.
    await page.addStyleTag({ content: '.lot .candidates { display: none }' });
    // Inside the page, because a round trip for each of some hundred frames is slow.
    const { faults, hints } = await page.evaluate(async () => {
      const named = (name) =>
        [...document.querySelectorAll('button')].find((one) => (one.ariaLabel ?? one.textContent) === name);
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const until = async (test) => {
        do await new Promise((resolve) => setTimeout(resolve));
        while (!test());
      };
      const found = { faults: [], hints: 0 };
      for (; !document.querySelector('.triumph') && found.hints < 500; found.hints++) {
        named('Hint').click();
        await until(() => named('Apply'));
        const nextPlaces = new Set();
        for (let isLast = false; !isLast; ) {
          const [board, words, buttons] = ['.board', '[role=status]', '.coach .row'].map(box);
          const fits = board.top >= -1 && board.bottom <= words.top && words.bottom <= buttons.top;
          if (!fits || buttons.bottom > box('.actions').top || buttons.height > 44)
            found.faults.push(`${found.hints} fit`);
          const next = named('Next step');
          nextPlaces.add(JSON.stringify(next?.getBoundingClientRect()));
          isLast = next?.ariaDisabled !== 'false';
          if (!isLast) next.click();
          await Promise.resolve();
        }
        if (nextPlaces.size > 1) found.faults.push(`${found.hints} Next moved`);
        named('Apply').click();
        await until(() => !named('Apply'));
      }
      return found;
    });
    expect(faults).toEqual([]);
    expect(hints).toBeGreaterThan(10);
    await expectStatus(page, 'Solved');
  },
  // A hundred hints take long on a busy machine.
  400_000,
);

test('a hint numbers the board and lights a cell that is named, and Check leaves Undo in sight', async () => {
  const page = await openSmall('?puzzle=1829', 'keypad');
  await button(page, 'Check').tap();
  await expectStatus(page, 'No errors');
  const [news, undo] = [
    await page.getByRole('status').boundingBox(),
    await button(page, 'Undo').boundingBox(),
  ];
  expect(news.y + news.height).toBeLessThan(undo.y);

  await button(page, 'Hint').tap();
  const name = page.locator('.cell-name').first();
  await name.tap();
  const [row, col] = (await name.textContent()).match(/\d/g);
  expect(await page.locator('.lot.named').getAttribute('aria-label')).toContain(`Row ${row}, column ${col}:`);
  expect(await page.locator('.coordinates .lit').allTextContents()).toEqual([`r${row}`, `c${col}`]);
  await expectAccessible(page);
  await button(page, 'Dismiss').tap();
  await expect.poll(() => page.locator('.coordinates, .named').count()).toBe(0);

  for (const col of [0, 1, 2, 3]) {
    await cell(page, 3, col).tap();
    await key(page, 1).tap();
  }
  await button(page, 'Check').tap();
  await button(page, 'Clear errors').waitFor();
  for (const part of [button(page, 'Undo'), button(page, 'Clear errors'), cell(page, 0, 0)])
    expect(await isUncovered(part)).toBe(true);
});

test('in classic mode a second tap brings back the same candidate, and the help speaks of taps', async () => {
  const page = await openSmall('?puzzle=734', 'classic');
  const tap = async (value: number, then: string) => {
    await place(page, { row: 2, col: 2, value }).tap();
    await expectCell(page, 2, 2, then);
  };
  await tap(4, 'candidates 1 2 3 5');
  await tap(4, 'candidates 1 2 3 4 5');
  await tap(1, 'candidates 2 3 4 5');
  await tap(2, 'candidates 3 4 5');
  await tap(3, 'candidates 4 5');
  await tap(4, '5');
  await tap(4, 'candidates 4 5');
  expect(await page.getByRole('region', { name: 'Coach' }).textContent()).toMatch(/^(?!.*click).*Tap/i);
});

test('on a 16×16 board the notes 1 and 2 are not 12, and can be read', async () => {
  const page = await openSmall(linkTo({ size: 16, box: [4, 4] }), 'keypad');
  await button(page, 'Notes').tap();
  await cell(page, 0, 0).tap();
  const typeSize = () =>
    page.locator('.run').evaluate((run) => Number.parseFloat(getComputedStyle(run).fontSize));
  for (const value of [1, 2]) await key(page, value).tap();
  expect(await cell(page, 0, 0).textContent()).toBe('1 2');
  for (const value of [10, 11, 12]) await key(page, value).tap();
  expect(await typeSize()).toBeGreaterThanOrEqual(8);
});
