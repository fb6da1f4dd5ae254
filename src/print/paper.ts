// Sizes of paper. Lengths are in points.
import { printError } from './errors.ts';

export const INCH = 72;
export const MM: number = INCH / 25.4;

export interface PaperSize {
  width: number;
  height: number;
  /** "A4", "6×9 in". */
  name: string;
}

const NAMED = {
  a3: { width: 841.89, height: 1190.55, name: 'A3' },
  a4: { width: 595.28, height: 841.89, name: 'A4' },
  a5: { width: 419.53, height: 595.28, name: 'A5' },
  letter: { width: 612, height: 792, name: 'Letter' },
  legal: { width: 612, height: 1008, name: 'Legal' },
};

/** A name, or the width and the height: `6x9in`, `148x210mm`. */
export type Paper = keyof typeof NAMED | `${number}x${number}${'in' | 'mm' | 'cm'}`;

const UNITS: Record<string, number> = { in: INCH, mm: MM, cm: 10 * MM };
/** A unit may stand after both numbers, if it is the same. */
const MEASURES = /^(\d+(?:\.\d+)?)(in|mm|cm)?[x×](\d+(?:\.\d+)?)(in|mm|cm)$/;
const SIDES_MM = { least: 100, most: 600 };

function measured(text: string): PaperSize | undefined {
  const plain = text.replaceAll(',', '.').replace(/inch(es)?|["”]|′′/g, 'in');
  const [, width, firstUnit, height, unit] = MEASURES.exec(plain) ?? [];
  if (!unit || (firstUnit ?? unit) !== unit) return undefined;
  const [across, down] = [Number(width), Number(height)];
  return { width: across * UNITS[unit], height: down * UNITS[unit], name: `${across}×${down} ${unit}` };
}

export function paperSizeOf(paper: unknown): PaperSize {
  const text = typeof paper === 'string' ? paper.normalize('NFKC').toLowerCase().replace(/\s/g, '') : '';
  const size = Object.hasOwn(NAMED, text) ? NAMED[text as keyof typeof NAMED] : measured(text);
  if (!size) throw printError('print-paper', { value: paper, names: Object.keys(NAMED) });
  const isInRange = (side: number): boolean =>
    Math.round(side / MM) >= SIDES_MM.least && Math.round(side / MM) <= SIDES_MM.most;
  if (isInRange(size.width) && isInRange(size.height)) return size;
  throw printError('print-paper-size', { paper: size.name, ...SIDES_MM });
}
