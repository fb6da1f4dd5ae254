import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export function say(message) {
  process.stderr.write(`skyscrapers: ${message}\n`);
}

/** A set-up step leaves standard input and output to the command that follows it. */
function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

export function runNode(...args) {
  run(process.execPath, args);
}

export function runNpm(...args) {
  run('npm', args, { shell: process.platform === 'win32' });
}
