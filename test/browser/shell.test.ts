import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  appUrl,
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import { button, expectCell, numberBox, place } from '../support/game-page.ts';

test('an unknown address shows the game, which fits a phone', async () => {
  const page = await openApp('?puzzle=3000#/nowhere', PHONE);
  await page.getByRole('grid').waitFor();
  expect(await page.getByRole('link', { name: 'Play' }).getAttribute('aria-current')).toBe('page');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

// 1500 is in the largest block that the game can open on by itself.
test.for([
  ['en', 100],
  ['de', 115],
  ['fr', 115],
  ['ja', 115],
])('the first load in %s is at most %i kB gzipped, and starts no worker', async ([locale, limit]) => {
  const bodies = new Map<string, Promise<Buffer>>();
  const page = await openApp('?puzzle=1500', {
    locale,
    prepare: (context) => context.on('response', (response) => bodies.set(response.url(), response.body())),
  });
  await page.locator(`html[lang=${locale}] [role=gridcell] [data-value="1"]`).first().click();
  await page.waitForLoadState('networkidle');
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect([...bodies.keys()].join()).toMatch(/size-6.*\.js/);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(limit * 1000);
  expect(page.workers()).toEqual([]);
});

test('after one visit the app starts offline, with its hints and the whole collection', async () => {
  const page = await openApp('?puzzle=1', { serviceWorkers: 'allow' });
  await place(page, { row: 0, col: 0, value: 1 }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 100_000 });
  await page.context().setOffline(true);
  await page.goto(appUrl());
  await expectCell(page, 0, 0, 'candidates 2 3 4');
  await page.goto(appUrl('?puzzle=2501'));
  await button(page, 'Hint').click();
  await expectStatus(page, /r\dc\d/);
});

test('a part that cannot be fetched is reported in plain words', async () => {
  const page = await openApp('?puzzle=1', { expectedErrors: /Failed to load resource/ });
  await page.route(/size-9/, (route) => route.abort());
  await numberBox(page).fill('3000');
  await numberBox(page).press('Enter');
  await expectStatus(page, 'could not be fetched. Check the connection');
});
