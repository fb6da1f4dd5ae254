// A walk through every page and dialog of the app. It finds its way without reading, so it serves in any language.
import type { Page } from 'playwright-core';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { linkTo } from './game-page.ts';
import { drawPosition } from './pictures/draw.ts';
import { gridOf, SMALL_SUDOKU, TOWERS } from './pictures/samples.ts';
import { referenceSolutions } from './reference.ts';

export interface Guide {
  page: Page;
  /** Opens an address of the app. */
  open: (address: string) => Promise<unknown>;
  /** Called wherever there is something new to see. */
  look: (name: string) => Promise<unknown>;
}

const r = (row: number, col: number) => ({ row, col });

const MARKED = {
  size: 6,
  box: [3, 2],
  diagonals: true,
  cages: [{ sum: 3, cells: [r(0, 0), r(0, 1)] }],
  signs: [[r(2, 0), r(2, 1)]],
  parity: gridOf('...... ...... ...... ...... ...... 12....'),
};

function stepsOf({ page, look }: Guide) {
  const click = (selector: string, at = 0) => page.locator(selector).nth(at).dispatchEvent('click');
  return {
    click,
    press: (icon: string, within = 'main') => click(`${within} .button:has(.icon-${icon})`),
    /** Looks once this is on the page and nothing is at work. */
    async see(name: string, selector: string) {
      await page.waitForFunction(
        (wanted) => document.querySelector(wanted) && !document.querySelector('.spinner, .thinking'),
        selector,
      );
      await look(name);
    },
    close: () => click('dialog .dialog-head .button'),
  };
}

async function game(guide: Guide) {
  const { page, open } = guide;
  const { click, press, see, close } = stepsOf(guide);
  await open(linkTo('no puzzle'));
  await see('bad-link', '.coach .notice.bad');
  await open('?puzzle=1');
  await see('start', '.coach .row');
  await page.locator('.number-box input').fill('9999');
  await page.keyboard.press('Enter');
  await see('bad-number', '.coach .notice.bad');
  await press('bulb');
  await see('nudge', '.coach .step-title');
  await press('wand');
  await see('hint', '.coach .step-code');
  await click('.coach > .row .button', 1);
  await see('why', '.why');
  await close();
  await press('cube');
  await click('.city-side button');
  await see('city-empty', '.city-side [aria-pressed=true]');

  const [solution] = referenceSolutions(libraryPuzzle(1));
  const type = async (row: number, col: number, value: number) => {
    await page.locator(`.stage .lot[data-row="${row}"][data-col="${col}"]`).focus();
    await page.keyboard.press(String(value));
  };
  await type(0, 0, solution[0][1]);
  await type(0, 1, solution[0][1]);
  await press('thumb');
  await see('errors', '.coach.mistakes');
  await press('pause');
  await see('paused', '.curtain');
  await press('play');
  await press('sad');
  await see('solution', '.stage.revealed');
  await press('cube');
  await press('undo');
  for (const [row, values] of solution.entries())
    for (const [col, value] of values.entries()) await type(row, col, value);
  await see('solved', '.onward');
  await open(linkTo(MARKED));
  await see('several-solutions', '.coach a.button');
  await type(3, 3, 1);
  await see('long-kind', '.coach .row');
}

async function dialogs(guide: Guide) {
  const { page, open } = guide;
  const { click, press, see, close } = stepsOf(guide);
  const fromMenu = async (icon: string) => {
    await press('jigsaw');
    await press(icon, 'dialog');
  };
  await open('?puzzle=2');
  await fromMenu('pencil');
  await open('?puzzle=3');
  await press('jigsaw');
  await see('menu', '.menu-group');
  await close();
  const shown = {
    sliders: ['chooser', '.chooser'],
    grid: ['collection', '.tile'],
    link: ['share', 'dialog input'],
    gear: ['settings', 'dialog .checkbox'],
    target: ['practice', 'dialog .eyebrow'],
    info: ['controls', 'dialog kbd'],
  };
  for (const [icon, [name, selector]] of Object.entries(shown)) {
    await fromMenu(icon);
    if (name === 'chooser') await click('.chooser summary');
    await see(name, selector);
    await close();
  }
  await fromMenu('chart');
  await see('progress', '.unfinished');
  await press('close', '.unfinished');
  const file = { name: '1', mimeType: 'text/plain', buffer: Buffer.from('{') };
  await page.locator('dialog input[type=file]').setInputFiles(file);
  await see('bad-import', 'dialog .notice.bad');
  await close();
  await fromMenu('book');
  await click('.house', 2);
  await see('lesson-1', '.lesson-verdict .notice');
  for (const number of [2, 3, 4]) {
    await click('.lesson-foot .button');
    if (number === 4) await click('.lesson-board .key', 1);
    await see(`lesson-${number}`, number === 4 ? '.lesson-verdict .good' : '.house.seen');
  }
}

async function solver(guide: Guide) {
  const { page, open } = guide;
  const { click, press, see, close } = stepsOf(guide);
  const paste = (text: string | object) =>
    page.locator('.solver-paste').fill(typeof text === 'string' ? text : JSON.stringify(text));
  await open('#/solver');
  await page.locator('.solver-surface .lot').first().click();
  await page.keyboard.press('9');
  await see('blank', '.solver-refusal .notice');
  await paste('1 2 3');
  await see('bad-text', '.solver-reading .bad');
  await paste('2 2 1 3 2 2 3 1 1 2 2 3 3 2 1 4');
  await see('no-solution', '.solver-finding');
  await paste(TOWERS);
  await page.locator('.solver-verdict .good').waitFor();
  for (const [at, tool] of ['hint', 'steps', 'solution', 'candidates', 'analysis'].entries()) {
    await click('.solver-tabs .button', at);
    await see(tool, `[data-tool=${tool}] .solver-panel p`);
    if (tool !== 'steps') continue;
    await page.locator('.solver-panel .choice input').last().check();
    await see('every-step', '.solver-panel .step-code');
  }
  await click('.solver-tabs .button', 4);
  const outlets = {
    cube: ['city', '.city-side'],
    link: ['share', 'input'],
    download: ['export', 'textarea'],
  };
  for (const [icon, [name, selector]] of Object.entries(outlets)) {
    await press(icon, '.solver-outlets');
    await see(name, `dialog ${selector}`);
    await close();
  }
  await press('book');
  await see('drafts', '.journal-drafts');
  await close();
  await paste(MARKED);
  await see('combined', '.solver-verdict .warning');
  await page.locator('.solver-edit-row .choice input').nth(1).check();
  await see('drawing', '.solver-help');
  await page.locator('.solver-setup select').nth(1).selectOption('regions');
  await see('unfinished', '.solver-tabs :disabled');
}

async function picture(guide: Guide) {
  const { page, open } = guide;
  const { click, see, close } = stepsOf(guide);
  const puzzle = { ...TOWERS, givens: gridOf('..... ..... .1..1 ..... ....4') };
  const png = drawPosition({ puzzle }, {}).toBuffer('image/png');
  const choose = (buffer: Buffer) =>
    page.locator('input[accept="image/*"]').setInputFiles({ name: '1.png', mimeType: 'image/png', buffer });
  await open('#/solver');
  await choose(png.subarray(0, 300));
  await see('damaged', 'dialog .notice.bad');
  await close();
  await choose(png);
  await see('review', '.picture-remarks .warning + .warning');
  await click('.picture-columns .button.quiet');
  await see('corners', '.picture-handle');
}

async function sudoku(guide: Guide) {
  const { page, open } = guide;
  const { click, press, see } = stepsOf(guide);
  await open('#/sudoku');
  await see('specification', '.chips');
  await page.locator('.sudoku input[type=text]').fill('1123');
  await see('bad-symbols', '.sudoku .notice.bad');
  await press('download');
  await see('paste', 'dialog textarea');
  await page.locator('dialog textarea').fill(JSON.stringify(SMALL_SUDOKU));
  await click('dialog .primary');
  await see('entry', '.sudoku-entry');
  await page.locator('.lot input').nth(0).fill('5');
  await page.locator('.lot input').nth(2).fill('?');
  await see('clash', '.sudoku-entry .bad p + p');
  for (const _ of [1, 2]) await press('undo', '.journal-buttons');
  await click('.sudoku-entry .primary');
  await see('solver', '.sudoku-transport');
  await click('.sudoku-transport .button', 2);
  await see('finished', '.sudoku-commentary .notice');
}

async function print(guide: Guide) {
  const { page, open } = guide;
  await open('#/print');
  await page.locator('.print-form').waitFor();
  await page.locator('details').evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
  await stepsOf(guide).see('form', '.print-result .button.primary:enabled');
}

/** Each starts from empty storage. */
export const TOURS = { game, dialogs, solver, picture, sudoku, print };
