// Draws the pictures in docs/images from the app as it is now, and the app's PNG icons from its SVG one.
import { mkdirSync, readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { serveBuiltApp } from '../test/support/built-app.ts';
import { launchChromium } from '../test/support/chromium.ts';

const IMAGES = 'docs/images';
const PUBLIC = 'src/web/public';

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function takeHints(page: Page, count: number): Promise<void> {
  for (let taken = 0; taken < count; taken++) {
    await press(page, 'Hint');
    await press(page, 'Apply');
  }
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

  const game = await open(1200, { colorScheme: 'light' });
  await takeHints(game, 34);
  await press(game, 'Hint');
  await game.getByRole('button', { name: 'Why?' }).waitFor();
  await shoot(game, 'game');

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
