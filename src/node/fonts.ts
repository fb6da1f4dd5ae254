/// <reference types="node" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export interface BuiltInTypeface {
  regular: Uint8Array;
  bold: Uint8Array;
}

export interface BuiltInFonts extends BuiltInTypeface {
  japanese?: BuiltInTypeface;
  book?: BuiltInTypeface;
}

function typeface(name: string): BuiltInTypeface {
  const { resolve } = createRequire(import.meta.url);
  const read = (file: string): Uint8Array => readFileSync(resolve(`#fonts/${file}.ttf`));
  return { regular: read(name), bold: read(`${name}-Bold`) };
}

/** The fonts that come with the package: DejaVu Sans, with BIZ UDPGothic for Japanese and Outfit for books. */
export function builtInFonts(): BuiltInFonts {
  return { ...typeface('DejaVuSans'), japanese: typeface('BIZUDPGothic'), book: typeface('Outfit') };
}
