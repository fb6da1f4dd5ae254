import { create, type Font } from 'fontkit';
import type { FontPlace } from '../../language/en/errors/print.ts';
import { printError } from '../errors.ts';
import type { Typeface } from './font-files.ts';

export type Face = Record<keyof Typeface, Font>;

/** Colour emoji fonts hold pictures, which would come out as blanks. */
function hasOutlines(font: Font): boolean {
  return 'glyf' in font || 'CFF ' in font;
}

function firstFontIn(file: Uint8Array): Font | undefined {
  try {
    const opened = create(file);
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    // Tables are read on demand, so a damaged file shows only when it is used.
    if (hasOutlines(font)) {
      font.createSubset().encode();
      font.layout('a');
    }
    return font;
  } catch {
    return undefined;
  }
}

export function openFont(file: Uint8Array, place: FontPlace): Font {
  const font = firstFontIn(file);
  if (font?.type !== 'TTF') throw printError('print-font-damaged', { font: place });
  if (!hasOutlines(font)) throw printError('print-font-without-outlines', { font: place });
  return font;
}

export function openFace({ regular, bold }: Typeface): Face {
  return { regular: openFont(regular, 'regular'), bold: openFont(bold, 'bold') };
}
