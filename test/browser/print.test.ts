import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'latin1') };
}

test('choices change the preview, and the PDF has the same pages', async () => {
  const requests: string[] = [];
  const page = await openApp('#/print', {
    prepare: (context) => context.on('request', (request) => requests.push(request.url())),
  });
  await expectStatus(page, '4 puzzles on 2 pages');
  const preview = page.getByRole('region', { name: 'Preview' }).getByRole('img');
  await expect
    .poll(() => preview.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(700);

  await page.getByLabel('Title').fill('Städte <b>4</b>');
  await page.getByLabel('A different sheet for each pupil').fill('Ana, Ben, Cleo');
  await page.getByRole('group', { name: 'Puzzles a page' }).getByLabel('2').check();
  await expectStatus(page, '12 puzzles on 7 pages');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect.poll(() => preview.getAttribute('alt')).toBe('Page 2 of 7: Ana · puzzles 3 to 4');

  const isPdfCode = (url: string) => /\/pdf-[^/]*\.js$/.test(url);
  expect(requests.filter(isPdfCode)).toEqual([]);
  const pdf = await downloaded(page, 'Download PDF');
  expect(requests.filter(isPdfCode)).toHaveLength(1);
  expect(pdf.name).toBe('Städte-b-4-b.pdf');
  expect(pdf.text).toMatch(/^%PDF-[\s\S]*\/Count 7\n[\s\S]*%%EOF\n$/);

  await page.getByRole('heading', { name: 'One picture' }).click();
  await page.getByLabel('City').check();
  expect((await downloaded(page, 'Download SVG')).text).toMatch(/&#60;b&#62;4.*5.+5 Skyscrapers as a city/);

  await page.getByRole('heading', { name: 'Rules and language' }).click();
  await page.getByText('Translate the other words').click();
  await page.getByRole('heading', { name: 'Links to the game' }).click();
  await page.getByLabel('QR code').check();
  await expectStatus(page, '12 puzzles on 7 pages');
  await expectAccessible(page);

  await page.reload();
  await expectStatus(page, '12 puzzles on 7 pages');
});

test('on a phone, mistakes are named and can be mended', async () => {
  const page = await openApp('#/print', PHONE);
  await page.getByLabel('The collection').check();
  await page.getByLabel('Collection numbers').fill('2999-3001');
  await expectStatus(page, /3001/);
  await page.getByLabel('Collection numbers').fill('734');
  await page.getByLabel('Cell size in mm').fill('60');
  await expectStatus(page, /60 mm do not fit/);
  await page.getByLabel('Cell size in mm').fill('20');
  await page.getByLabel('Title').fill('摩天楼');
  await expectStatus(page, /U\+6469/);
  expect(await page.getByRole('button', { name: 'Download PDF', includeHidden: true }).isDisabled()).toBe(
    true,
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByLabel('Title').fill('');
  await page.getByLabel('My own', { exact: true }).check();
  await page.getByLabel('Puzzles, in any format').fill('4 2 2 1 1 2 2 4 4 2 2 1 1 2 2 4');
  await expectStatus(page, '1 puzzle on 2 pages');
  await page.getByText(/Puzzle 1 has more than one solution/).waitFor();
});

test('the page answers during long work, which can be stopped', async () => {
  const page = await openApp('#/print');
  await page.getByLabel('Size', { exact: true }).selectOption('9');
  await page.getByLabel('Level', { exact: true }).selectOption('extreme');
  await page.getByLabel('How many', { exact: true }).fill('2000');
  await expectStatus(page, /Preparing the puzzles/);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expectStatus(page, /Stopped/);
  await page.getByLabel('The collection').check();
  await expectStatus(page, '8 puzzles on 3 pages');
});
