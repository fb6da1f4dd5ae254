import { encode } from 'uqr';
import { placed, type Shape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import { MM } from '../paper.ts';

/** Phones read modules of this size from a photocopy. */
const MODULE = 0.42 * MM;
const SMALLEST_SIDE = 14 * MM;
const OPTIONS = { ecc: 'M', border: 0 } as const;

/** What the largest QR code holds at this level of error correction. */
export const MAX_QR_LENGTH = 2331;

/** A URL is ASCII with small letters, so its length alone decides the size of its code. */
const modulesByLength = new Map<number, number>();

/** Without the blank border, which whoever places it must leave. */
export function qrSide(url: string): number {
  const modules = modulesByLength.get(url.length) ?? encode(url, { ...OPTIONS, maskPattern: 0 }).size;
  modulesByLength.set(url.length, modules);
  return Math.max(SMALLEST_SIDE, MODULE * modules);
}

/** A single path, so that no hairline shows between modules. */
export function drawQr(url: string, x: number, y: number, side: number): Shape {
  const { data, size } = encode(url, OPTIONS);
  const bars = data.flatMap((modules, row) =>
    [...modules.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${row}h${length}v1h${-length}Z`,
    ),
  );
  return placed([{ kind: 'path', data: bars.join(''), fill: PALETTES.print.ink }], x, y, side / size);
}
