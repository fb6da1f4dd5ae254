import { spawnSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import { Random } from '../../src/model/random.ts';
import type { Pixels } from '../../src/picture/types.ts';
import { canvasOf } from '../../test/support/pictures/draw.ts';
import { type Figure, millisecondsOf } from '../harness.ts';

const [WIDTH, HEIGHT] = [3000, 4000];
const RUNS = 3;
/** A child's `maxRSS` starts at its parent's, which holds many pictures. Linux has a figure that does not. */
const PRINT_PEAK_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync } from 'node:fs';
  const status = '/proc/self/status';
  process.on('exit', () => console.error(
    existsSync(status) ? parseInt(readFileSync(status, 'utf8').split('VmHWM:')[1]) : process.resourceUsage().maxRSS,
  ));`)}`;

/** Enlarged, and with a sensor's grain, which makes the file as heavy as a phone's. */
function largeJpeg(photo: Pixels): Uint8Array {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  pen.drawImage(canvasOf(photo), 0, 0, WIDTH, HEIGHT);
  const image = pen.getImageData(0, 0, WIDTH, HEIGHT);
  const { data } = image;
  const random = new Random(1);
  for (let at = 0; at < data.length; at++) if (at % 4 !== 3) data[at] += random.below(13) - 6;
  pen.putImageData(image, 0, 0);
  return canvas.toBuffer('image/jpeg', 90);
}

/** `scan` as a whole process: start-up, decoding and reading. The worst of some runs. */
export function costOfLargePhoto(command: string, photo: Pixels): Figure[] {
  const input = largeJpeg(photo);
  let megabytes = 0;
  const scan = (): void => {
    const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK_MEMORY, command, 'scan'], {
      input,
    });
    if (status !== 0) throw new Error(`scan ended with status ${status}: ${stderr}`);
    megabytes = Math.max(megabytes, Number(stderr) / 1000);
  };
  const seconds = Math.max(...Array.from({ length: RUNS }, () => millisecondsOf(scan))) / 1000;
  return [
    { work: 'A 12-megapixel JPEG: time', value: seconds, unit: 's' },
    { work: 'A 12-megapixel JPEG: peak memory', value: megabytes, unit: 'MB' },
  ];
}
