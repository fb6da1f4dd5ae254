// Both ends of `npm start -- generate | npm start -- solve` may find the build stale at the same moment.
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { root } from './process.mjs';

const folder = join(root, '.cache');
const lockFile = join(folder, 'build.lock');

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(lockFile, 'utf8')), 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Linking is atomic, so the lock never exists without its owner's process number in it. */
function tryToLock() {
  const claim = `${lockFile}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, lockFile);
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    if (isAbandoned()) rmSync(lockFile, { force: true });
    return false;
  } finally {
    rmSync(claim);
  }
}

export async function withBuildLock(work) {
  mkdirSync(folder, { recursive: true });
  while (!tryToLock()) await setTimeout(100);
  try {
    work();
  } finally {
    rmSync(lockFile, { force: true });
  }
}
