import { expect, test } from 'vitest';
import { appUrl, expectAccessible, expectNoSidewaysScroll, openApp, PHONE } from '../support/browser.ts';
import { button } from '../support/game-page.ts';
import { drawPosition, MARGIN } from '../support/pictures/draw.ts';
import { gridOf, SMALL_SUDOKU, TOWERS } from '../support/pictures/samples.ts';
import { expectBoard, press, solverAddress } from '../support/workbench.ts';

const pngOf = (position, look = {}) => drawPosition(position, look).toBuffer('image/png');
const dialogOf = (page) => page.getByRole('dialog', { name: 'Read a picture' });
const inDialog = (page, name) => dialogOf(page).getByRole('button', { name, exact: true });

async function choose(page, buffer, name = 'Choose a picture') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles({ name: 'puzzle.png', mimeType: 'image/png', buffer });
}

function hand(page, how, buffer) {
  return page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }));
      const settings = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        type === 'paste' ? new ClipboardEvent(type, settings) : new DragEvent(type, settings),
      );
    },
    [how, [...buffer]],
  );
}

test('on a phone a photo is mended and gives a hint, and the draft comes back even after a reload', async () => {
  const page = await openApp(solverAddress({ size: 4, givens: gridOf('1... .... .... ...2') }), PHONE);
  await expectBoard(page, '1... .... .... ...2');
  await choose(page, pngOf({ puzzle: TOWERS }).subarray(0, 300));
  await dialogOf(page).getByText('This PNG file is damaged').waitFor();
  await inDialog(page, 'Close').click();

  const puzzle = { ...TOWERS, givens: gridOf('..... ..... .1..1 ..... ....4') };
  await choose(page, pngOf({ puzzle, entries: gridOf('45... ..... ..... ..... .....') }), 'Take a photo');
  await dialogOf(page).getByText('It has no solution').waitFor();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await inDialog(page, 'r3c5: 1, doubtful').click();
  await inDialog(page, 'Erase').click();
  await inDialog(page, 'Close').click();
  await expectBoard(page, '1... .... .... ...2');

  await press(page, 'Back to the picture');
  await dialogOf(page).getByText('It has exactly one solution').waitFor();
  await inDialog(page, 'Hint').click();
  await expect.poll(() => button(page, 'Hint').getAttribute('aria-pressed')).toBe('true');
  await page.reload();
  await expectBoard(page, '45... ..... .1... ..... ....4');
  await button(page, 'Undo').first().click();
  await expectBoard(page, '1... .... .... ...2');
});

test('the corners of a grid that was missed are dragged, and the Sudoku pages pass it to the Solver', async () => {
  const page = await openApp('#/sudoku');
  await button(page, 'Choose a picture').waitFor();
  await hand(page, 'drop', pngOf({ puzzle: TOWERS }, { line: '#fff' }));
  await dialogOf(page).getByText('No puzzle was found').waitFor();
  const { x, y, width } = await dialogOf(page).getByRole('img', { name: 'The whole picture' }).boundingBox();
  const [near, far] = [MARGIN, MARGIN + 5].map((cells) => (cells / (2 * MARGIN + 5)) * width);
  for (const [name, right, down] of [
    ['Top left', near, near],
    ['Top right', far, near],
    ['Bottom right', far, far],
    ['Bottom left', near, far],
  ]) {
    await inDialog(page, `${name} corner`).hover();
    await page.mouse.down();
    await page.mouse.move(x + right, y + down);
    await page.mouse.up();
  }
  await dialogOf(page).getByLabel('Grid size').selectOption('5×5');
  await inDialog(page, 'Read this grid').click();
  await inDialog(page, 'Use this puzzle').click();
  await page.getByRole('heading', { name: 'Solve your own puzzle' }).waitFor();
  await expectBoard(page, '..... ..... .1... ..... ....4');
});

test('the reader is fetched by its first use alone, and then works offline', async () => {
  const page = await openApp('#/sudoku', { serviceWorkers: 'allow' });
  const isKept = () =>
    page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().some(({ url }) => url.includes('picture-worker'));
    });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 100_000 });
  expect(await isKept()).toBe(false);
  await hand(page, 'paste', pngOf({ puzzle: SMALL_SUDOKU }));
  await inDialog(page, 'Use this puzzle').click();
  await expectBoard(page, '.5..3. .63... ....1. ...6.. 51...2 2.4..5');
  await expect.poll(isKept, { timeout: 30_000 }).toBe(true);

  await page.context().setOffline(true);
  await page.goto(appUrl('#/solver'));
  await page.reload();
  await choose(page, pngOf({ puzzle: TOWERS }));
  await dialogOf(page).getByText('It has exactly one solution').waitFor();
});
