import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/node/pictures.ts';
import { jsonLines, runCommand, scratchFolder } from '../support/command.ts';
import { drawPosition } from '../support/pictures/draw.ts';
import { gridOf, TOWERS, TOWERS_SOLUTION } from '../support/pictures/samples.ts';

const entries = gridOf('43... ..... ..... ..... .....');
const page = drawPosition({ puzzle: TOWERS, entries }, { hasControls: true });
const [jpeg, png, webp] = ['image/jpeg', 'image/png', 'image/webp'].map((type) => page.toBuffer(type));
const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

test.for([
  ['JPEG', jpeg],
  ['PNG', png],
  ['WebP', webp],
])('a %s file is decoded, and refused if it is cut short', async ([format, bytes]) => {
  for (const length of [14, 40, bytes.length >> 1]) {
    await expect(decodePicture(bytes.subarray(0, length))).rejects.toMatchObject({
      code: 'picture-damaged',
      facts: { format },
    });
  }
  expect(await decodePicture(bytes)).toMatchObject({ width: page.width, height: page.height });
});

test('a file that is whole but garbled is refused, and the next one is decoded', async () => {
  for (const [whole, garbled] of [
    [png, Buffer.from(png).fill(7, 200, 900)],
    [jpeg, Buffer.concat([jpeg.subarray(0, jpeg.length >> 1), jpeg.subarray(-2)])],
    [webp, Buffer.from(webp).fill(255, webp.indexOf('VP8 ') + 8)],
  ]) {
    await expect(decodePicture(garbled)).rejects.toMatchObject({ code: 'picture-damaged' });
    expect((await decodePicture(whole)).width).toBe(page.width);
  }
});

test('a JPEG is turned as its EXIF tag says', async () => {
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
    'hex',
  );
  const turned = await decodePicture(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  expect(turned).toMatchObject({ width: page.height, height: page.width });
});

test('too many pixels are refused from the header, and other formats by name', async () => {
  const huge = Buffer.from(png);
  huge.writeUInt32BE(200_000, 16);
  await expect(decodePicture(huge)).rejects.toMatchObject({ code: 'picture-too-many-pixels' });
  await expect(decodePicture(heic)).rejects.toThrow(/HEIC.*JPEG/);
  await expect(decodePicture(Buffer.from('GIF89a\x01\0\x01\0'))).rejects.toThrow(/^GIF pictures/);
});

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  return cwd;
}

test('scan answers each file in turn, good or bad', () => {
  const blank = drawPosition({ puzzle: { size: 4 } }).toBuffer('image/png');
  const cwd = folderWith({ 'a.webp': webp, 'b.png': blank, 'c.heic': heic, 'd.jpg': jpeg });
  truncateSync(join(cwd, 'd.jpg'), 30_000_001);
  const { stdout, stderr, status } = runCommand(['scan', '--json', 'a.webp', 'b.png', 'c.heic', 'd.jpg'], {
    cwd,
  });
  expect(jsonLines(stdout)).toMatchObject([
    { status: 'read', puzzle: TOWERS, entries },
    { status: 'not-found' },
    { status: 'error', message: expect.stringMatching(/^c.heic: .*HEIC/) },
    { status: 'error', message: expect.stringMatching(/^d.jpg: .*30 MB/) },
  ]);
  expect(stderr).toMatch(/b.png: no puzzle was found.*whole grid/);
  expect(status).toBe(2);
});

test('what scan writes is the puzzle, without the answers, to any other command', () => {
  const { stdout } = runCommand(['scan'], { input: png });
  expect(jsonLines(runCommand(['solve', '--json'], { input: stdout }).stdout)).toEqual([
    { status: 'solved', grid: TOWERS_SOLUTION },
  ]);
});

test('another command takes a picture with its answers, whatever its name, and says what it read', () => {
  const { stdout, stderr } = runCommand(['hint', '--json', 'photo'], { cwd: folderWith({ photo: jpeg }) });
  expect(jsonLines(stdout)).toMatchObject([{ status: 'mistake', cells: [{ row: 0, col: 1 }] }]);
  expect(stderr).toContain('photo: read as 5×5 Skyscrapers, with 6 clues, 2 givens and 2 answers');
});
