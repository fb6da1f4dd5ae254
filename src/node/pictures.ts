// Decodes picture files with the codecs of Squoosh. They would fetch their WebAssembly, so it is handed to them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inspectFile, isUsualFormat, undecodable } from '../picture/file.ts';
import type { Pixels } from '../picture/types.ts';

type Decoder = (file: ArrayBuffer) => Promise<Pixels>;

function codec(path: string): WebAssembly.Module {
  return new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`)),
  );
}

/** A fresh instance for each file: one that has failed is left broken, and none gives memory back. */
const DECODERS: Record<'JPEG' | 'PNG' | 'WebP', Decoder> = {
  async JPEG(file) {
    const { init, default: decode } = await import('@jsquash/jpeg/decode.js');
    let complaint = '';
    const printErr = (text: string): void => {
      complaint ||= text;
    };
    const quit = (): never => {
      throw new Error(complaint);
    };
    const binary = codec('jpeg/codec/dec/mozjpeg_dec');
    await init({ printErr, quit, instantiateWasm: instantiating(binary) });
    // Despite its name, this option turns the pixels as the EXIF tag says.
    const pixels = await decode(file, { preserveOrientation: true });
    if (/premature end|bad (Huffman|arithmetic) code/i.test(complaint)) throw new Error(complaint);
    return pixels;
  },
  async PNG(file) {
    const { init, decode } = await import('@jsquash/png/decode.js');
    await init(codec('png/codec/pkg/squoosh_png_bg'));
    return decode(file);
  },
  async WebP(file) {
    const { init, default: decode } = await import('@jsquash/webp/decode.js');
    await init({ instantiateWasm: instantiating(codec('webp/codec/dec/webp_dec')) });
    return decode(file);
  },
};

function instantiating(binary: WebAssembly.Module) {
  return (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): WebAssembly.Exports => {
    const instance = new WebAssembly.Instance(binary, imports);
    done(instance);
    return instance.exports;
  };
}

/** The pixels of a JPEG, PNG or WebP file, the right way up. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const format = inspectFile(bytes);
  if (!isUsualFormat(format)) throw undecodable(format);
  try {
    const { width, height, data } = await DECODERS[format](new Uint8Array(bytes).buffer);
    return { width, height, data };
  } catch {
    throw undecodable(format);
  }
}
