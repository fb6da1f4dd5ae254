import { expect, test } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll, openApp, PHONE } from '../support/browser.ts';

test('an unknown address shows the first page, which fits a phone', async () => {
  const page = await openApp('#/nowhere', PHONE);
  await page.getByRole('grid').waitFor();
  expect(await page.getByRole('link', { name: 'Play' }).getAttribute('aria-current')).toBe('page');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
