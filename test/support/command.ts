// Runs the built command as a user would. Importing this file rebuilds the command if it is out of date.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { ensureBuilt } from '../../scripts/setup/targets.mjs';

await ensureBuilt(['cli']);

export const projectFolder = fileURLToPath(new URL('../..', import.meta.url));
export const commandFile = join(projectFolder, 'dist/cli/main.cjs');

// Node reads extra certificates at every start, which would take most of these tests' time.
const { NODE_EXTRA_CA_CERTS: _, ...environment } = process.env;
const limits = { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 100_000 } as const;

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function runCommand(args: string[], options: { input?: string | Uint8Array; cwd?: string } = {}): Run {
  const settings = { ...limits, env: environment, input: '', ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [commandFile, ...args], settings);
  return { status, stdout, stderr };
}

/** For tests that talk to the command while it runs. It is ended with the test. */
export function startCommand(args: string[]) {
  const child = spawn(process.execPath, [commandFile, ...args], { env: environment });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  return child;
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** An empty folder that is removed with the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A shell in an empty folder where the package is installed, so `skyscrapers` can be run and imported. */
export function createShell(): { folder: string; run(script: string): Run } {
  const folder = scratchFolder();
  const binaries = join(folder, 'node_modules/.bin');
  mkdirSync(binaries, { recursive: true });
  symlinkSync(projectFolder, join(folder, 'node_modules/skyscrapers'));
  symlinkSync(commandFile, join(binaries, 'skyscrapers'));
  const env = { ...environment, PATH: [binaries, process.env.PATH, '/usr/games'].join(delimiter) };
  return {
    folder,
    run: (script) => spawnSync('bash', ['-c', script], { ...limits, env, cwd: folder, input: '' }),
  };
}
