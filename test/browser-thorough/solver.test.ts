import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { libraryEntry } from '../../src/collection/library.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { explainWithStart } from '../../src/web/solver/reasoning.ts';
import {
  appUrl,
  expectAccessible,
  expectNoSidewaysScroll,
  expectStatus,
  openApp,
  PHONE,
} from '../support/browser.ts';
import {
  cell,
  expectBoard,
  paste,
  patternSudoku,
  press,
  shownRows,
  solverAddress,
} from '../support/workbench.ts';

const digits = (text: string) => [...text].map(Number);
const SOLUTION = '2143 3412 4231 1324';
const UNIQUE = {
  size: 4,
  top: digits('0012'),
  right: digits('0200'),
  bottom: digits('0030'),
  left: digits('0010'),
};
const TWO_SOLUTIONS = '4 2 2 1 1 2 2 4 4 2 2 1 1 2 2 4';

const box = (page: Page) => page.getByLabel('Paste or drop a puzzle');

async function type(page: Page, keys: string) {
  const arrows = { '>': 'ArrowRight', '<': 'ArrowLeft', v: 'ArrowDown', '^': 'ArrowUp' };
  for (const key of keys) await page.keyboard.press(arrows[key] ?? key);
}

async function answer(page: Page, row: number, col: number, key: string) {
  await page.getByLabel('My answers', { exact: true }).check();
  await cell(page, row, col).click();
  await type(page, key);
}

test('a puzzle typed with the arrow keys is judged as it grows, and survives a reload', async () => {
  const page = await openApp('#/solver');
  await page.getByLabel('Size').selectOption('4');
  await page.getByRole('button', { name: 'Clue above column 1' }).click();
  await type(page, '>>1');
  await expectStatus(page, 'Several solutions: exactly 144');
  await type(page, '>2>v2vvv<3<<<^1');
  await expectStatus(page, 'Exactly one solution');
  await type(page, '7');
  await page.getByText('clues run from 1 to 4').waitFor();
  await answer(page, 1, 1, '2');
  await page.reload();
  await expectStatus(page, /Exactly one solution.*Its level is/);
  await expectBoard(page, '2... .... .... ....');
  expect(await cell(page, 1, 1).getAttribute('aria-label')).not.toContain('given');
  await press(page, 'Solution');
  await expectBoard(page, SOLUTION);
  await expectAccessible(page);
});

test('a phone types with the keypad, and large boards do not widen the page', async () => {
  const page = await openApp('#/solver', PHONE);
  await page.getByLabel('Size').selectOption('4');
  for (const key of '..12..3...1..2..') {
    await page.getByRole('button', { name: key === '.' ? 'Move on' : key, exact: true }).tap();
  }
  await expectStatus(page, 'Exactly one solution');
  await expectNoSidewaysScroll(page);
  await page.getByLabel('Variant').selectOption('sudoku');
  await page.getByLabel('Size').selectOption('25');
  await expectNoSidewaysScroll(page);
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expectStatus(page, 'Exactly one solution');
});

test('a link to the collection is followed, and a tool opened straight away stays open', async () => {
  const page = await openApp('#/solver');
  await box(page).fill(appUrl('?puzzle=1'));
  await press(page, 'Solution');
  await expectBoard(page, '2143 1432 4321 3214');
});

test('pasted and dropped text is read, with a switch for what was assumed', async () => {
  const page = await openApp('#/solver');
  await cell(page, 1, 1).click();
  await paste(page, '0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0');
  await page.getByText('Read as a clue list in tblr order').waitFor();
  expect(await page.getByLabel('Clue order').inputValue()).toBe('tblr');
  await page.getByLabel('Clue order').selectOption('clockwise');
  await expectStatus(page, 'Exactly one solution');

  await box(page).fill('1 2 3 4 1');
  await page.getByText('cannot make four sides').waitFor();
  await expectStatus(page, 'Exactly one solution');

  const bytes = [
    ...Buffer.from(
      `\ufeff${JSON.stringify({
        size: 2,
        givens: [
          [1, 0],
          [0, 0],
        ],
        symbols: ['<b>', '&'],
      })}\r\n{"size":3}`,
      'utf16le',
    ),
  ];
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(content)], 'puzzles.txt'));
    return data;
  }, bytes);
  await box(page).dispatchEvent('drop', { dataTransfer });
  await expectBoard(page, '<b>. ..');
  await page.getByLabel('Which puzzle').selectOption('2 of 2');
  await expectBoard(page, '... ... ...');
});

test('pasted pencil marks stay on the board, and hints start from them', async () => {
  const { puzzle, solution } = patternSudoku(3, 3, (at) => at % 7 < 4);
  const noted = (value, row, col) =>
    puzzle.givens[row][col] ? value : [value, (value % 9) + 1].sort().join('');
  const page = await openApp('#/solver');
  await box(page).fill(
    solution.map((values, row) => values.map((value, col) => noted(value, row, col)).join(' ')).join('\n'),
  );
  await expectStatus(page, 'Exactly one solution');
  await page.reload();
  await page.getByRole('gridcell', { name: 'Row 1, column 5: candidates 5 6' }).waitFor();
  const candidates = page.locator('.candidate:not(.absent)');
  const before = await candidates.count();
  await press(page, 'Hint');
  await press(page, 'Apply');
  await press(page, 'Hint');
  await expect.poll(() => candidates.count()).toBeLessThan(before);
});

test('the repairs of a mistyped clue include the right one', async () => {
  const clues = cluesOf(SOLUTION.split(' ').map(digits));
  const page = await openApp(solverAddress({ size: 4, ...clues, left: clues.left.with(1, 3) }));
  await expectStatus(page, /No solution.*How to mend it.*Where it goes wrong/);
  await page.getByRole('button', { name: 'Clue left of row 2: 3, broken' }).waitFor();
  await expectAccessible(page);
  await press(page, 'Change the 3 left of row 2 to 2');
  await expectStatus(page, 'Exactly one solution');
  await press(page, 'Analysis');
  await page
    .getByRole('button', { name: /^Remove the/ })
    .first()
    .click();
  await expectStatus(page, /Exactly one solution.*What it can spare/);
});

test('several solutions are shown, and can be narrowed to one', async () => {
  const page = await openApp('#/solver');
  await box(page).fill(TWO_SOLUTIONS);
  await expectStatus(page, 'exactly 2');
  await press(page, 'Candidates');
  await expectStatus(page, '4 cells are not yet pinned down');
  expect((await shownRows(page))[1]).toEqual(['2', '14', '14', '3']);
  await press(page, 'Solution');
  await expectStatus(page, 'differ in the 4 outlined cells');
  const first = (await shownRows(page))[1].join('');
  await page.getByLabel('Second').check();
  expect([first, (await shownRows(page))[1].join('')].sort()).toEqual(['2143', '2413']);

  await answer(page, 2, 2, '4');
  await press(page, 'Treat my answers as givens');
  await expectStatus(page, 'Exactly one solution');
  await press(page, 'Undo');
  await answer(page, 2, 1, '4');
  await expectStatus(page, /Several solutions.*The 4 is repeated in row 2/);
  await press(page, 'Clear');
  await press(page, 'Analysis');
  await press(page, 'Add to the puzzle');
  await expectStatus(page, 'Exactly one solution');
});

test('a stalled 7×7 gets its mistake, its next hints, a walkthrough and every step', async () => {
  const [top, bottom, left, right] = ['3123442', '1342222', '2432331', '5143322'].map(digits);
  const givens = '5760030 0106007 0070600 6005700 0007060 4602075 7020016'.split(' ').map(digits);
  const puzzle = { size: 7, top, bottom, left, right, givens };
  const page = await openApp(solverAddress(puzzle));
  await expectStatus(page, 'Exactly one solution');
  await answer(page, 1, 4, '1');
  await press(page, 'Hint');
  await expectStatus(page, 'The answer in r1c4 is wrong');
  await press(page, 'Erase the marked answer');
  await press(page, 'Hint');
  const filledCells = async () => (await shownRows(page)).flat().filter(({ length }) => length === 1).length;
  const before = givens.flat().filter(Boolean).length;
  await page.locator('.lot.area').first().waitFor();
  await expectAccessible(page);
  await page.getByLabel('Where to look').check();
  await expectStatus(page, 'Look');
  expect([await page.locator('.candidate.going').count(), await filledCells()]).toEqual([0, before]);
  await press(page, /^Fill in/);
  await expect.poll(filledCells).toBeGreaterThan(before);

  await press(page, 'Steps');
  await press(page, 'Next step');
  await expectStatus(page, /2 of \d+/);
  await press(page, 'Previous step');
  await expectStatus(page, /1 of \d+/);
  await page.getByRole('slider').press('End');
  await expectStatus(page, 'this is the solution');
  expect([(await shownRows(page))[0][3], await filledCells()]).toEqual(['4', 49]);
  await page.getByLabel('Every step').check();
  await page.locator('.candidate.going').first().waitFor();
});

test('a walkthrough marks its key moves, and a proof by contradiction is followed link by link', async () => {
  let number = 1;
  while (libraryEntry(number).level !== 'extreme') number++;
  const { puzzle } = libraryEntry(number);
  const chain = explainWithStart(puzzle, {}).steps.findIndex((step) => step.chain);
  expect(chain).toBeGreaterThanOrEqual(0);
  const page = await openApp(solverAddress(puzzle));
  await expectStatus(page, 'Exactly one solution');
  await press(page, 'Steps');
  await page.getByText('All moves').click();
  await page.getByRole('button', { name: 'Key move' }).first().click();
  await page.locator('.solver-panel > .step-title', { hasText: 'Key move' }).waitFor();
  await page.getByLabel('Every step').check();
  await page.getByRole('slider').fill(String(chain + 1));
  await press(page, 'Next link');
  await expectStatus(page, /Suppose r\dc\d is \d\.(?! Then)/);
  await page.getByRole('gridcell', { name: 'trying' }).waitFor();
});

test('the puzzle can be seen as a city, exported, shared and played', async () => {
  const page = await openApp(solverAddress(UNIQUE), { webgl: false });
  await expectStatus(page, 'Exactly one solution');
  await press(page, '3D view');
  await page.getByLabel('Build a solution').check();
  await press(page, 'Look from the 3 below column 3');
  await page.getByText('sees 3 buildings: 2, 3 and 4. The 1 is hidden.').waitFor();
  await press(page, 'Close');
  await press(page, 'Export');
  await page.getByLabel('Format').selectOption('sudoku');
  await page
    .getByRole('dialog')
    .getByText(/cannot/)
    .waitFor();
  await page.getByLabel('Format').selectOption('clockwise');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('[0,0,1,2,0,2,0,0,0,3,0,0,0,1,0,0]\n');
  await press(page, 'Close');

  await press(page, 'Share');
  await page.getByLabel('This page').check();
  const link = await page.getByLabel('Link').inputValue();
  await press(page, 'Close');
  await press(page, 'Clear');
  await page.goto(link);
  await expectStatus(page, 'Exactly one solution');
  await page.getByRole('link', { name: 'Play it' }).click();
  await page.getByRole('button', { name: 'New game' }).waitFor();
  await page.getByLabel('Clue below column 3: 3').waitFor();
});

test('a long search of a 25×25 leaves the page alive, and an edit ends it', async () => {
  const page = await openApp(solverAddress({ size: 25, top: new Array(25).fill(0).with(3, 4) }));
  await page.locator('[role=status]', { hasText: 'Several solutions' }).waitFor();
  await page.getByText('Analysis', { exact: true }).first().click();
  await page.getByText('Analysing').waitFor();
  let ended = 0;
  const watch = (worker) => worker.on('close', () => ended++);
  page.workers().forEach(watch);
  page.on('worker', watch);
  await page.getByLabel('Size').selectOption('4');
  await expectStatus(page, /exactly 24\D.*How to make it unique/);
  // Chromium gives a busy worker a moment before it reports its end.
  await expect.poll(() => ended, { timeout: 30_000 }).toBeGreaterThan(0);
});

test('"Complete it" keeps the draft and makes it unique, and can be undone or cancelled', async () => {
  const draft = { size: 6, top: digits('030200'), left: digits('400020') };
  const page = await openApp(solverAddress(draft), PHONE);
  await page.getByText('How to complete it').click();
  await page.getByLabel('Level').selectOption('hard');
  await page.getByLabel('Add only clues').check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Complete it' }).dblclick();
  await expectStatus(page, 'Its level is hard');
  await page.getByText(/Completed with \d+ clues?\./).waitFor();
  await page.getByRole('button', { name: 'Clue above column 2: 3' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Undo' }).first().click();
  await expectStatus(page, 'Several solutions');

  await page.getByLabel('Size').selectOption('9');
  await page.getByText('How to complete it').click();
  await page.getByLabel('Level').selectOption('medium');
  await page.getByLabel('Add only clues').check();
  await press(page, 'Complete it');
  await press(page, 'Cancel');
  await page.getByText('Keeps yours').waitFor();
  await expectStatus(page, 'Several solutions');
});
