// Files and standard input as blocks of bytes.
import { closeSync, createReadStream, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { fileError } from './files.ts';

const BLOCK_BYTES = 64 * 1024;
const STANDARD_INPUT = '-';

export interface ByteSource {
  /** Known for ordinary files only. */
  size: number | undefined;
  /** It is a person at a terminal. */
  isTyped: boolean;
  blocks(): AsyncGenerator<Uint8Array>;
}

/** Reading an ordinary file never has to wait, and doing it synchronously spares loading Node's streams. */
function* readBlocks(path: string): Generator<Uint8Array> {
  const descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  try {
    for (;;) {
      const block = Buffer.allocUnsafe(BLOCK_BYTES);
      const length = readSync(descriptor, block);
      if (length === 0) return;
      yield block.subarray(0, length);
    }
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function sourceOf(path: string, stats: Stats): ByteSource {
  return {
    size: stats.isFile() ? stats.size : undefined,
    isTyped: path === STANDARD_INPUT && stats.isCharacterDevice() && Boolean(process.stdin.isTTY),
    async *blocks() {
      try {
        if (stats.isFile() || stats.isDirectory()) yield* readBlocks(path);
        else yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path);
      } catch (error) {
        throw fileError(`read ${path === STANDARD_INPUT ? 'standard input' : path}`, error);
      }
    },
  };
}

/** The file of this name, or standard input for `-`. Nothing if there is no such file. */
export function findSource(path: string): ByteSource | undefined {
  try {
    return sourceOf(path, path === STANDARD_INPUT ? fstatSync(0) : statSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') throw fileError(`read ${path}`, error);
    return undefined;
  }
}
