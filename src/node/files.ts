import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { PuzzleError } from '../data/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** A failure of the file system in plain words. `action` is such as "read puzzles.txt". */
export function fileError(action: string, error: unknown): PuzzleError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new PuzzleError(`cannot ${action}: ${CAUSES[code] ?? message}`);
}

/** For a check before long work. */
export function assertWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

function replaceFile(path: string, content: string | Uint8Array, mode: number | undefined): void {
  const temporary = `${path}.${process.pid}.tmp`;
  const descriptor = openSync(temporary, 'wx', mode);
  try {
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** A file that exists is replaced only by a complete one. Links are followed, and devices written in place. */
export function writeFileAtomically(path: string, content: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replaceFile(existing ? realpathSync(path) : path, content, existing?.mode);
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}
