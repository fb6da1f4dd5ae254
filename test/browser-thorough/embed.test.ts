// The game in a frame, on a page of another origin.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { libraryPuzzle, parse, verify } from '../../src/index.ts';
import { appUrl, expectAccessible, expectStatus, openApp } from '../support/browser.ts';
import { answersOf, button, cell, expectCell, fromMenu, key, place } from '../support/game-page.ts';

/** Opens a page with this HTML, and gives the game in its frame. */
async function visitSite(page: Page, html: string): Promise<Page> {
  const listener = `<script>reports = []; onmessage = ({ data }) => reports.push(data)</script>`;
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(listener + html),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return page.frameLocator('iframe') as unknown as Page;
}

async function enter(game: Page, marks: ReturnType<typeof answersOf>): Promise<void> {
  for (const { row, col, value } of marks) {
    await cell(game, row, col).click();
    await key(game, value).click();
  }
}

const openCells = (number: number) =>
  answersOf(number).filter(({ row, col }) => !libraryPuzzle(number).givens?.[row][col]);

async function ownStorage(page: Page): Promise<Set<object>> {
  const { origins } = await page.context().storageState();
  const items = origins.flatMap(({ localStorage }) => localStorage);
  return new Set(items.filter(({ name }) => name.startsWith('skyscrapers:')));
}

test("Share's snippet is solved on another site, which is told; the visitor's own game stays", async () => {
  const page = await openApp('?puzzle=1', { webgl: false });
  await place(page, { row: 0, col: 0, value: 1 }).click();
  const share = await fromMenu(page, 'Share');
  await share.getByLabel('Penpa+').check();
  await share.getByLabel('Title').fill('Monday');
  const linked = async () => parse(await share.getByLabel('Link').inputValue()).puzzles;
  await expect.poll(linked, { timeout: 30_000 }).toEqual([{ ...libraryPuzzle(1), title: 'Monday' }]);
  await share.getByLabel('Your web page').check();
  const html = await share.getByLabel('HTML').inputValue();

  const game = await visitSite(page, html);
  const before = await ownStorage(page);
  expect(before.size).toBeGreaterThan(0);
  const [last, ...others] = openCells(1);
  await enter(game, others);
  await page.reload();
  await enter(game, [last]);
  await expectStatus(game, 'Solved');
  await page.waitForFunction('reports.length > 0');
  const reports = await page.evaluate<{ grid: number[][] }[]>('reports');
  expect(reports).toMatchObject([{ type: 'skyscrapers:solved', puzzle: libraryPuzzle(1), assists: 0 }]);
  expect(verify(libraryPuzzle(1), reports[0].grid).valid).toBe(true);
  expect(await ownStorage(page)).toEqual(before);
});

test('with storage blocked it plays and hints, all within 320 px', async () => {
  const page = await openApp('?puzzle=1&embed', {
    webgl: false,
    viewport: { width: 320, height: 320 },
    prepare: (context) =>
      context.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('blocked', 'SecurityError');
          },
        }),
      ),
  });
  const [first] = openCells(1);
  await enter(page, [first]);
  await expectCell(page, first.row, first.col, String(first.value));
  await button(page, 'Hint').click();
  await expectStatus(page, /r\dc\d/);
  for (const part of [page.getByRole('grid'), button(page, 'Apply')]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(Math.max(x + width, y + height)).toBeLessThanOrEqual(320);
  }
  await expectAccessible(page);

  await page.goto(appUrl('?puzzle=nonsense&embed'));
  await page.getByText('could not be opened').waitFor();
  expect(await page.getByRole('grid').count()).toBe(0);
});
