// Draws the pictures in docs/images from the app as it is now, and the app's PNG icons from its SVG one.
import { mkdirSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { serveBuiltApp } from '../test/support/built-app.ts';
import { launchChromium } from '../test/support/chromium.ts';

const IMAGES = 'docs/images';
/** Puzzles to look through for the hint. */
const SIX_BY_SIX = [1200, 1250, 1300, 1350];
const PUBLIC = 'src/web/public';

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

/** Takes hints until one is what the README's caption says: the three ways to fill a row. */
async function findThreeWays(page: Page): Promise<boolean> {
  const status = page.getByRole('status');
  while (!(await status.textContent())?.includes('Solved')) {
    await press(page, 'Hint');
    await page.getByRole('button', { name: 'Why?' }).waitFor();
    const cases = await page.locator('.case').evaluateAll((all) => all.map(({ className }) => className));
    const stretches = await page.locator('.cases small').allTextContents();
    if (cases.join() === 'case fits,case fits,case fits' && /^r\dc1 → r\dc6$/.test(stretches.join()))
      return true;
    await press(page, 'Apply');
  }
  return false;
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `${IMAGES}/${name}.png`, style: '.shell { background: none !important }' });
  await page.close();
}

async function drawScreens(browser: Browser, url: string): Promise<void> {
  const open = async (number: number, options: BrowserContextOptions): Promise<Page> => {
    const viewport = { width: 1160, height: 740 };
    const page = await browser.newPage({
      viewport,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    await page.goto(`${url}?puzzle=${number}`);
    return page;
  };

  for (const number of SIX_BY_SIX) {
    const game = await open(number, { colorScheme: 'light' });
    if (await findThreeWays(game)) {
      await shoot(game, 'game');
      break;
    }
    await game.close();
    if (number === SIX_BY_SIX.at(-1)) throw new Error('no hint lists three ways to fill a row');
  }

  const city = await open(700, { colorScheme: 'dark' });
  await press(city, 'Solution');
  const heights = await city
    .locator('.revealed')
    .waitFor()
    .then(() => city.getByRole('gridcell').allTextContents());
  await press(city, 'Undo');
  for (const [at, height] of heights.slice(0, -3).entries())
    await city.getByRole('gridcell').nth(at).press(height);
  await press(city, '3D view');
  await city.locator('canvas').waitFor();
  // Drawing in software takes a moment.
  await city.waitForTimeout(4000);
  await shoot(city, 'city');
}

/** On a full square, with a margin, because launchers cut their own shape out of it. */
async function drawIcon(browser: Browser, side: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  const icon = readFileSync(`${PUBLIC}/icon.svg`, 'utf8');
  await page.setContent(`<body style="margin: 6%; overflow: hidden; background: #1b2744">${icon}</body>`);
  await page.screenshot({ path: `${PUBLIC}/icon-${side}.png` });
}

mkdirSync(IMAGES, { recursive: true });
const app = await serveBuiltApp();
const browser = await launchChromium();
try {
  await drawScreens(browser, app.url);
  for (const side of [192, 512]) await drawIcon(browser, side);
} finally {
  await browser.close();
  await app.close();
}
