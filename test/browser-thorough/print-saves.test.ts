import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { appUrl, expectStatus, openApp } from '../support/browser.ts';
import { downloaded } from '../support/print-page.ts';

const MATH_FONT = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf');

function button(page: Page, name: string) {
  return page.getByRole('button', { name });
}

/** The first page as it is drawn, once the page has caught up. */
async function sheet(page: Page, status = '4 puzzles on') {
  await expectStatus(page, status);
  const image = page.getByRole('region', { name: 'Preview' }).locator('img:not(.stale)');
  return image.evaluate(async ({ src }: HTMLImageElement) =>
    (await (await fetch(src)).text()).replace(/Page 1 of \d/g, ''),
  );
}

test('new puzzles stay until Make others, which can be undone after a double click and a reload', async () => {
  const page = await openApp('#/print');
  const first = await sheet(page);
  await page.getByLabel('How many').fill('6');
  await expectStatus(page, '6 puzzles on');
  await page.getByLabel('Size', { exact: true }).selectOption('4');
  await page.goto(appUrl('#/sudoku'));
  await page.getByLabel('Box width').waitFor();
  await page.goBack();
  await page.getByLabel('Size', { exact: true }).selectOption('5');
  await page.getByLabel('How many').fill('4');
  expect((await sheet(page)) === first).toBe(true);

  await button(page, 'Make others').dblclick();
  await page.getByText('Set 2 of 2').waitFor();
  const second = await sheet(page);
  expect(second === first).toBe(false);
  await page.reload();
  expect((await sheet(page)) === second).toBe(true);
  await button(page, 'Undo').click();
  expect((await sheet(page)) === first).toBe(true);
  await button(page, 'Redo').click();
  expect((await sheet(page)) === second).toBe(true);
});

test('an added font is kept, and can be put back', async () => {
  const page = await openApp('#/print');
  const openSection = () => page.getByRole('heading', { name: 'Rules and language' }).click();
  await page.getByLabel('Title').fill('𝔄');
  await expectStatus(page, /U\+1D504/);
  await openSection();
  await page.getByLabel('A font for other scripts').setInputFiles(MATH_FONT);
  await expectStatus(page, '4 puzzles on');
  await button(page, 'Remove DejaVuMath').dblclick();
  await expectStatus(page, /U\+1D504/);
  await page.reload();
  await openSection();
  await button(page, 'Put back DejaVuMath').click();
  await expectStatus(page, '4 puzzles on');
  await page.goto(appUrl('#/sudoku'));
  await page.getByLabel('Box width').waitFor();
  await page.goBack();
  await expectStatus(page, '4 puzzles on');
});

test('one picture is the puzzle of that number on the sheet, with a preview and the cell size', async () => {
  const page = await openApp('#/print');
  await page.getByLabel('The collection').check();
  await page.getByLabel('Collection numbers').fill('1500, 1');
  await page.getByLabel('Rising difficulty').check();
  await page.getByLabel('Cell size in mm').fill('10');
  await page.getByRole('heading', { name: 'Pictures' }).click();
  await expectStatus(page, '2 puzzles on');
  await page.getByRole('img', { name: 'The picture' }).waitFor();
  const { text } = await downloaded(page, 'Download SVG');
  expect(text).toMatch(/<title>4.+4 Skyscrapers/);
  const [, units, mm] = /viewBox="0 0 ([\d.]+) [\d.]+" width="([\d.]+)mm"/.exec(text) ?? [];
  expect((40 * Number(mm)) / Number(units)).toBeCloseTo(10);
});

test('full storage is warned of, and a failed download is told plainly', async () => {
  const page = await openApp('#/print', {
    expectedErrors: /Failed to load resource/,
    prepare: async (context) => {
      await context.route(/\/pdf-[^/]*\.js$/, (route) => route.abort());
      await context.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('full', 'QuotaExceededError');
        };
      });
    },
  });
  await expectStatus(page, '4 puzzles on');
  await page.getByText(/storage is full or blocked, so these puzzles/).waitFor();
  await button(page, 'Download PDF').click();
  await expectStatus(page, /could not be fetched. Check the connection/);
});

test('a choice in one tab leaves what was typed in another', async () => {
  const page = await openApp('#/print');
  const other = await page.context().newPage();
  await other.goto(appUrl('#/print'));
  await other.getByLabel('Name line').waitFor();
  await page.getByLabel('Title', { exact: true }).fill('Class 4b');
  await expect.poll(() => other.getByLabel('Title', { exact: true }).inputValue()).toBe('Class 4b');
  await other.getByLabel('Name line').uncheck();
  await page.reload();
  expect(await page.getByLabel('Title', { exact: true }).inputValue()).toBe('Class 4b');
  expect(await page.getByLabel('Name line').isChecked()).toBe(false);
});
