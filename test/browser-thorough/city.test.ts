import type { BrowserContext, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll, openApp, PHONE } from '../support/browser.ts';
import { linkTo } from '../support/game-page.ts';
import { press } from '../support/workbench.ts';

const PUZZLE = {
  size: 4,
  top: [0, 0, 1, 2],
  right: [0, 2, 0, 0],
  bottom: [0, 0, 3, 0],
  left: [2, 0, 1, 0],
  givens: [
    [2, 1, 4, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
};
const ADDRESS = linkTo(PUZZLE);
const LOOK = 'Look from the 2 left of row 1';
const PATIENCE = { timeout: 30_000 };

const labels = async (page: Page) => (await page.locator('.city-pins span').allTextContents()).sort();
const placeOfLabel = (page: Page) => page.locator('.city-pins span').first().getAttribute('style');
const drawCalls = (page: Page) => page.evaluate(() => window.drawCalls);

function countDrawCalls(context: BrowserContext) {
  return context.addInitScript(() => {
    window.drawCalls = 0;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...args) {
      window.drawCalls++;
      drawArrays.apply(this, args);
    };
  });
}

async function expectCameraToMove(page: Page, action: () => Promise<unknown>) {
  const before = await placeOfLabel(page);
  await action();
  await expect.poll(() => placeOfLabel(page), PATIENCE).not.toBe(before);
}

async function buildThree(page: Page) {
  await page
    .getByRole('gridcell')
    .nth(3)
    .click({ position: { x: 2, y: 2 } });
  await page.getByRole('gridcell').nth(3).locator('[data-value="3"]').click({ button: 'right' });
}

test('with WebGL the city grows, turns, shows what a clue sees and then rests', async () => {
  const page = await openApp(ADDRESS, { prepare: countDrawCalls, viewport: { width: 700, height: 700 } });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await press(page, '3D view');
  await expect.poll(() => labels(page), PATIENCE).toEqual(['1', '2', '4']);
  expect(fetched.join()).toContain('/stage-');
  await buildThree(page);
  await expect.poll(() => labels(page), PATIENCE).toEqual(['1', '2', '3', '4']);

  const canvas = page.locator('.city canvas');
  await expectCameraToMove(page, () => canvas.press('ArrowLeft'));
  await expectCameraToMove(page, () =>
    canvas.dragTo(canvas, { sourcePosition: { x: 20, y: 90 }, targetPosition: { x: 50, y: 90 } }),
  );
  await expectCameraToMove(page, () => press(page, LOOK));
  await page.getByText('sees 2 buildings: 2 and 4. The 1 and 3 are hidden. The clue is met.').waitFor();
  expect(await labels(page)).toEqual(['1hidden', '2seen', '3hidden', '4seen']);
  await expectCameraToMove(page, () => press(page, 'Head-on'));

  const drawn = await drawCalls(page);
  expect(drawn).toBeGreaterThan(0);
  await page.waitForTimeout(300);
  expect(await drawCalls(page)).toBe(drawn);
  await expectAccessible(page);
});

test('a finger turns the city, which outlives a lost context and gives its own back', async () => {
  const page = await openApp(ADDRESS, { ...PHONE, reducedMotion: 'no-preference' });
  await press(page, '3D view');
  const canvas = page.locator('.city canvas');
  await page.locator('.city-pins button', { hasText: '3' }).tap();
  await page.getByText('The 3 below column 3 sees 1 building so far').waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, 'Whole city');
  await expect.poll(() => labels(page), PATIENCE).toEqual(['1', '2', '4']);
  const { x, y } = await canvas.boundingBox();
  const touch = await page.context().newCDPSession(page);
  await expectCameraToMove(page, async () => {
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 200, y: y + 30 }],
    });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x: x + 240, y: y + 30 }],
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  await expectNoSidewaysScroll(page);

  const context = await canvas.evaluateHandle((element) => element.getContext('webgl2'));
  const loss = await context.evaluateHandle((gl) => gl.getExtension('WEBGL_lose_context'));
  await loss.evaluate((extension) => extension.loseContext());
  await page.getByRole('img', { name: /as a city/ }).waitFor();
  await loss.evaluate((extension) => extension.restoreContext());
  await expect.poll(() => labels(page), PATIENCE).toEqual(['1', '2', '4']);
  await press(page, '3D view');
  await expect.poll(() => context.evaluate((gl) => gl.isContextLost()), PATIENCE).toBe(true);
});

test('without WebGL a drawing takes its place, and three.js is never fetched', async () => {
  const page = await openApp(ADDRESS, { webgl: false });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await press(page, '3D view');
  await press(page, LOOK);
  await page.getByRole('img', { name: 'Seen: 2 and 4. Hidden: 1.' }).waitFor();
  await buildThree(page);
  const drawing = page.getByRole('img', { name: 'Seen: 2 and 4. Hidden: 1 and 3.' });
  await drawing.evaluate((image) => image.decode());
  await expectAccessible(page);
  expect(fetched.join()).toContain('/city-view-');
  expect(fetched.join()).not.toContain('/stage-');
});
