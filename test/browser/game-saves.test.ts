import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appUrl, expectStatus, openApp } from '../support/browser.ts';
import {
  button,
  expectCell,
  expectNumber,
  fromMenu,
  linkTo,
  numberBox,
  place,
  solveByHints,
} from '../support/game-page.ts';

const CORNER = { row: 0, col: 0 };

test('a reload and a second tab keep every move, and tabs with different games keep their own', async () => {
  const page = await openApp('?puzzle=1');
  await place(page, { ...CORNER, value: 1 }).click();
  const other = await page.context().newPage();
  await other.goto(appUrl());
  await place(other, { ...CORNER, value: 2 }).click();
  await expectCell(page, 0, 0, 'candidates 3 4');

  await numberBox(other).fill('501');
  await numberBox(other).press('Enter');
  await expectNumber(other, 501);
  await page.reload();
  await button(page, 'Undo').click();
  await expectCell(page, 0, 0, 'candidates 2 3 4');
  await other.reload();
  await expectNumber(other, 501);
});

test('a damaged save gives what can be read, and garbage still gives a game', async () => {
  const page = await openApp('?puzzle=1');
  for (const value of [1, 2]) await place(page, { ...CORNER, value }).click();
  await page.evaluate(() => {
    localStorage['skyscrapers:game:1'] = localStorage['skyscrapers:game:1'].slice(0, -4);
  });
  await page.goto(appUrl());
  await expectStatus(page, 'damaged');
  await expectCell(page, 0, 0, 'candidates 2 3 4');

  await page.evaluate(() => {
    for (const name of [...Object.keys(localStorage), 'skyscrapers:settings']) localStorage[name] = '{"a":[';
  });
  await page.goto(appUrl());
  await page.getByRole('grid').waitFor();
});

const FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  },
};

test.each(Object.keys(FAULTS))('with %s storage the game goes on and says so', async (fault) => {
  const page = await openApp('?puzzle=1', { prepare: (context) => context.addInitScript(FAULTS[fault]) });
  await place(page, { ...CORNER, value: 1 }).click();
  await page.getByText('storage is full or blocked').waitFor();
  await button(page, 'New game').click();
  await (await fromMenu(page, 'Progress')).getByRole('button', { name: /^No\. 1,/ }).click();
  await expectCell(page, 0, 0, 'candidates 2 3 4');
});

test('progress is exported, and imported in another browser', async () => {
  const page = await openApp('?puzzle=1');
  await solveByHints(page);
  await button(page, 'Next puzzle').click();
  await place(page, { ...CORNER, value: 1 }).click();
  await fromMenu(page, 'Progress');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const buffer = readFileSync(await file.path());

  const fresh = await openApp('?puzzle=3');
  const dialog = await fromMenu(fresh, 'Progress');
  const load = (content: Buffer) =>
    fresh
      .locator('input[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer: content });
  await load(buffer.subarray(0, 50));
  await dialog.getByText('not a whole progress file').waitFor();
  await load(buffer);
  await dialog.getByText('Imported 1 game and 1 result').waitFor();
  await dialog.getByRole('button', { name: /^No\. 2,/ }).click();
  await expectCell(fresh, 0, 0, 'candidates 2 3 4');
  await (await fromMenu(fresh, 'Collection')).getByRole('button', { name: /^1, done in/ }).waitFor();
});

test('a link may hold any format, and a bad one leaves a game and says why', async () => {
  const page = await openApp(linkTo('https://puzz.link/p?skyscrapers/4/4/k13h4j3g'));
  await button(page, 'Solution').click();
  await expectStatus(page, 'This is the solution');
  expect((await page.getByRole('gridcell').allTextContents()).join('')).toBe('2143123443123421');
  await page.getByText(/Score \d/).waitFor();
  await page.goto(await (await fromMenu(page, 'Share')).getByLabel('Link').inputValue());
  await expectStatus(page, 'This is the solution');

  for (const bad of ['9999', '<b>nonsense</b>']) {
    await page.goto(appUrl(linkTo(bad)));
    await expectStatus(page, 'The link could not be opened');
    expect(await page.getByRole('gridcell').count()).toBeGreaterThan(0);
  }
  await page.goto(appUrl(linkTo({ size: 4, left: [4, 0, 0, 0], right: [4, 0, 0, 0] })));
  await expectStatus(page, 'no solution');
  await page.getByRole('link', { name: 'Examine this puzzle' }).click();
  await expectStatus(page, 'No solution');
});
