import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { puzzlesInPdf } from '../../src/print/puzzle-list.ts';
import { solve } from '../../src/solve/solve.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import { downloaded } from '../support/print-page.ts';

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

  await page.getByLabel('Title', { exact: true }).fill('Städte <b>4</b>');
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

  await page.getByRole('heading', { name: 'Pictures' }).click();
  await page.getByLabel('City').check();
  expect((await downloaded(page, 'Download SVG')).text).toMatch(/&#60;b&#62;4.*5.+5 Skyscrapers as a city/);

  await page.getByRole('heading', { name: 'Rules and language' }).click();
  await page.getByText('Translate the other words').click();
  await page.getByRole('heading', { name: 'Links to the game' }).click();
  await page.getByLabel('QR code').check();
  await expectStatus(page, '12 puzzles on 7 pages');
  await expectAccessible(page);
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
  await page.getByLabel('Title', { exact: true }).fill('마천루');
  await expectStatus(page, /U\+B9C8/);
  expect(await page.getByRole('button', { name: 'Download PDF', includeHidden: true }).isDisabled()).toBe(
    true,
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByLabel('Title', { exact: true }).fill('');
  await page.getByRole('heading', { name: 'Rules and language' }).click();
  await page.getByLabel('My own text').check();
  await expectStatus(page, /Type your text/);
  await page.getByLabel('Built in').check();
  await page.getByLabel('Collection numbers').fill('1-2');
  await page.getByLabel('A4').check();
  await expectStatus(page, '2 puzzles on 2 pages');
  await page.getByLabel('Cell size in mm').fill('');
  await page.getByLabel('A different sheet for each pupil').fill('2 pupils');
  await page.getByRole('img', { name: 'Page 1 of 3: Sheet 1' }).waitFor();
  await page.getByLabel('First puzzle').check();
  await page.getByLabel('Plain style for children').check();
  await page.getByLabel('Page', { exact: true }).selectOption('3');
  await page.getByRole('img', { name: /Page 4 of \d+: worked solution of puzzle 1/ }).waitFor();
});

test('own puzzles: a link, the order of the clues, and each missing answer beside Download', async () => {
  const page = await openApp('#/print', { ...PHONE, viewport: { width: 360, height: 640 } });
  const text = page.getByLabel('Puzzles, in any format');
  await page.getByLabel('My own', { exact: true }).check();
  await text.fill('https://example.org/play/?puzzle=734');
  await expectStatus(page, '1 puzzle on 2 pages');

  // No. 1 clockwise, which has no solution in the order that is assumed.
  const { top, bottom, left, right } = cluesOf(solve(libraryPuzzle(1)).grid, { size: 4 });
  await text.fill(
    Array(5).fill([top, right, bottom.toReversed(), left.toReversed()].flat().join(' ')).join('\n'),
  );
  const bar = page.locator('.print-actions');
  await expect.poll(() => bar.getByText(/Puzzle \d has no solution/).count(), { timeout: 30_000 }).toBe(5);
  const { y, height } = await bar.boundingBox();
  expect([y > 320, y + height <= 640]).toEqual([true, true]);
  await page
    .getByText(/use “Clockwise” under “Clue order”/)
    .first()
    .waitFor();
  await expectAccessible(page);
  await page.getByLabel('Clue order').selectOption('clockwise');
  await expectStatus(page, '5 puzzles on');
  await expect.poll(() => bar.getByText(/no solution/).count()).toBe(0);
});

test('only levels that exist are offered, and Rising leaves the level as it was', async () => {
  const page = await openApp('#/print');
  const level = page.getByLabel(/^(Up to l|L)evel$/);
  await page.getByLabel('Rising difficulty').check();
  expect(await level.inputValue()).toBe('hard');
  await page.getByLabel('Rising difficulty').uncheck();
  expect(await level.inputValue()).toBe('easy');
  await level.selectOption('hard');
  await page.getByLabel('Kind').selectOption('sudoku');
  await page.getByLabel('Size', { exact: true }).selectOption('4');
  expect(await level.locator('option').allTextContents()).toEqual(['Easy']);
  await page.getByLabel('Rising difficulty').check();
  await expectStatus(page, '4 puzzles on');
});

test('the page answers during long work, which can be stopped', async () => {
  const page = await openApp('#/print');
  await page.getByLabel('Size', { exact: true }).selectOption('9');
  await page.getByLabel('Level', { exact: true }).selectOption('extreme');
  await page.getByLabel('How many', { exact: true }).fill('2000');
  await expectStatus(page, /Preparing the puzzles/);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expectStatus(page, /Stopped/);
  await page.getByLabel('Title', { exact: true }).fill('Again');
  await expectStatus(page, /Preparing the puzzles/);
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Start again' }).click();
  await expectStatus(page, /Preparing the puzzles/);
  await page.getByLabel('The collection').check();
  await expectStatus(page, '8 puzzles on 3 pages');
});

test('a book of several sizes, and a second volume without its puzzles, which stays so after a reload', async () => {
  const page = await openApp('#/print', PHONE);
  await page.getByLabel('A book').check();
  await page.getByLabel('Size', { exact: true }).selectOption('4');
  await page.getByLabel('Up to size').selectOption('5');
  await page.getByLabel('Up to level').selectOption('medium');
  await page.getByLabel('How many').fill('8');
  await page.getByLabel('Author').fill('Ada Turm');
  await expectStatus(page, /8 puzzles on \d+ pages/);
  await page.getByLabel('Page', { exact: true }).selectOption('4');
  await page.getByRole('img', { name: /the opening of the chapter 4×4 – Easy/ }).waitFor();
  const one = await downloaded(page, 'Download PDF');
  expect(one.text).toMatch(/\/MediaBox \[0 0 432 648\]/);
  expect(one.text).toContain('(Ada Turm)');

  await page.getByRole('heading', { name: 'Earlier volumes' }).click();
  const file = { name: 'one.pdf', mimeType: 'application/pdf', buffer: Buffer.from(one.text, 'latin1') };
  await page.getByLabel('A PDF from here').setInputFiles(file);
  await page.getByLabel('Leave out one.pdf (8 puzzles)').waitFor();
  await page.reload();
  await expectStatus(page, /8 puzzles on \d+ pages/);
  const two = await downloaded(page, 'Download PDF');
  const lines = [one, two].flatMap(({ text, name }) => puzzlesInPdf(text, name).trim().split('\n'));
  expect(new Set(lines).size).toBe(16);

  await page.getByRole('heading', { name: 'Pictures' }).click();
  const zip = await downloaded(page, 'Download all 8 as ZIP');
  expect(Object.keys(unzipSync(Buffer.from(zip.text, 'latin1'))).at(-1)).toBe('puzzle-008.svg');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('Japanese pages need no added font, and theirs is fetched only for them', async () => {
  const fonts: string[] = [];
  const page = await openApp('#/print', {
    prepare: (context) =>
      context.on('request', (request) => fonts.push(...(/BIZ.*/.exec(request.url()) ?? []))),
  });
  await expectStatus(page, '4 puzzles on 2 pages');
  expect(fonts).toEqual([]);
  await page.getByRole('heading', { name: 'Rules and language' }).click();
  await page.getByLabel('Language of the pages').selectOption('ja');
  await page.getByRole('img', { name: /ページ/ }).waitFor();
  expect((await downloaded(page, 'Download PDF')).text).toMatch(
    /\/Lang \(ja\).*BIZUDPGothic|BIZUDPGothic.*\/Lang \(ja\)/s,
  );
});
