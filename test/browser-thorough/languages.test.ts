import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/language/languages.ts';
import { appUrl, openApp, PHONE } from '../support/browser.ts';
import { button, expectCell, place } from '../support/game-page.ts';
import { TOURS } from '../support/tour.ts';

const expectLanguage = (page: Page, lang: string) => page.locator(`html[lang=${lang}]`).waitFor();
const choose = (page: Page, lang: string) => page.locator('.language-switch select').selectOption(lang);

test('the app follows the browser until a language is chosen, and then remembers that', async () => {
  await expectLanguage(await openApp('', { locale: 'it-IT' }), 'en');
  const page = await openApp('?puzzle=1', { locale: 'de-CH' });
  await page.getByText('Hochhäuser').first().waitFor();
  await expectLanguage(page, 'de');
  await choose(page, 'fr');
  await expectLanguage(page, 'fr');
  await page.goto(appUrl('#/solver'));
  await expectLanguage(page, 'fr');
  await page.goto(appUrl('?lang=ja'));
  await expectLanguage(page, 'ja');
});

test('a game and its open hint carry on in another language, and are saved alike', async () => {
  const saveOf = (page: Page) =>
    page.evaluate(() => localStorage.getItem('skyscrapers:game:1').replace(/"playedAt":\d+/, ''));
  const page = await openApp('?puzzle=1');
  await place(page, { row: 0, col: 0, value: 1 }).click();
  const saved = await saveOf(page);
  await button(page, 'Hint').click();
  const said = () => page.getByRole('status').textContent();
  await expect.poll(said, { timeout: 30_000 }).toMatch(/r\dc\d/);
  await choose(page, 'ja');
  await expect.poll(said, { timeout: 30_000 }).not.toMatch(/[a-z]{2}/);
  await choose(page, 'en');
  await expectCell(page, 0, 0, 'candidates 2 3 4');

  const japanese = await openApp('?puzzle=1', { locale: 'ja' });
  await japanese.locator('[role=gridcell] [data-value="1"]').first().click();
  expect(await saveOf(japanese)).toBe(saved);
});

/** All that is shown or read out, but for what people type and what is in another language on purpose. */
function textsOnPage(): string[] {
  const elements = [...document.body.querySelectorAll('*')].filter(
    (element) => !element.closest('noscript, script, textarea, code, kbd, pre, body [lang]'),
  );
  const attributes = [
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
    'title',
    'alt',
  ];
  return [
    document.title,
    ...elements.flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
      ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
    ]),
  ];
}

/** Texts that stick out of their control or of the screen, or that a box cuts short. */
function textsCutOff(): string[] {
  const walker = document.createTreeWalker(document.querySelector('dialog[open]') ?? document.body, 4);
  const found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    if (!/\p{L}{2}/u.test(text.data) || !parent.checkVisibility() || parent.closest('svg, select, textarea'))
      continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right } = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      const bounds = box.getBoundingClientRect();
      const isForScreenReaders = bounds.width <= 1 && overflowX !== 'visible';
      if (isForScreenReaders || box.matches('pre, .brand')) break;
      const isLimit = overflowX !== 'visible' || box.matches('html, button, .button, label');
      if (isLimit && (left < bounds.left - 1 || right > bounds.right + 1)) found.push(text.data);
    }
  }
  const ruler = document.createElement('canvas').getContext('2d');
  for (const select of document.querySelectorAll('select.input')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - 16;
    const chosen = select.selectedOptions[0]?.text ?? '';
    ruler.font = font;
    if (select.checkVisibility() && ruler.measureText(chosen).width > room) found.push(chosen);
  }
  return [...new Set(found)];
}

/** Names that are written in Latin letters in Japanese too, and what has to be typed as it stands. */
const LATIN_NAMES =
  /\b(?:[A-Z\d]{2,}|Safari|Codewars|Rush01|puzzlekit|SudokuWiki|English|Deutsch|Français|Penpa|SudokuPad|f-puzzles|puzz\.link|Simon Tatham|Towers|Solo|Unequal|HoDoKu|Markdown|WebP|WebGL|Wing|Shift|Ctrl|Alt|Enter|Esc|Home|End|Space|Backspace|Delete|iframe|top|bottom|left|right|mm|no puzzle)\b/g;

const folder = process.env.SCREENSHOTS;

// German has the longest words. In Japanese, any English that went round the language's folder stands out.
describe.for(folder ? Object.keys(LANGUAGES) : ['de', 'ja'])('in %s on a small phone', (locale) => {
  test.for(Object.keys(TOURS))('%s: nothing is cut off, or left in English', async (tour) => {
    const page = await openApp('', { ...PHONE, viewport: { width: 360, height: 640 }, locale, webgl: false });
    const [cutOff, english] = [new Set(), new Set()];
    const look = async (name: string) => {
      if (folder) await page.screenshot({ path: `${folder}/${locale}-${tour}-${name}.png` });
      for (const text of await page.evaluate(textsCutOff)) cutOff.add(`${name}: ${text}`);
      if (locale !== 'ja') return;
      for (const text of await page.evaluate(textsOnPage))
        if (/[a-z]{2}/i.test(text.replace(LATIN_NAMES, ''))) english.add(text);
    };
    await TOURS[tour]({ page, look, open: (address) => page.goto(appUrl(address)) });
    expect({ cutOff: [...cutOff], english: [...english] }).toEqual({ cutOff: [], english: [] });
  });
});
