// For tests in test/browser and test/browser-thorough: `const page = await openApp('#/solver')`.
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};

export interface AppOptions extends BrowserContextOptions {
  webgl?: boolean;
  /** Runs before the first page opens, to add scripts, routes or listeners. */
  prepare?: (context: BrowserContext) => unknown;
  /** Console errors that this test brings about on purpose. */
  expectedErrors?: RegExp;
}

const browsers = new Map<boolean, Promise<Browser>>();

afterAll(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  browsers.clear();
});

export function appUrl(address = ''): string {
  return inject('appUrl') + address;
}

/** Opens the app in a fresh profile, which is closed after the test. Any console error fails the test. */
export async function openApp(address = '', options: AppOptions = {}): Promise<Page> {
  const { webgl = true, prepare, expectedErrors, ...contextOptions } = options;
  const browser = browsers.get(webgl) ?? launchChromium({ webgl });
  browsers.set(webgl, browser);
  const context = await (await browser).newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...contextOptions,
  });
  context.setDefaultTimeout(30_000);
  const errors: string[] = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(appUrl(address));
  return page;
}

/** Runs axe on the page as it stands, in the light theme and in the dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}: ${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Waits until the status region says this. */
export async function expectStatus(page: Page, text: string | RegExp): Promise<void> {
  await expect.poll(() => page.getByRole('status').textContent(), { timeout: 30_000 }).toMatch(text);
}
