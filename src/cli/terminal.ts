// Results go to standard output and all else to standard error, where a terminal also gets a progress line.
// The line never hides or saves the cursor, so results can scroll past it and Ctrl-C leaves nothing to undo.
import { printable } from '../data/symbols.ts';
import { Output } from '../node/output.ts';

export const stdout: Output = new Output(1);
export const stderr: Output = new Output(2);

const ERASE_LINE = '\r\x1b[K';

let isProgressShown = false;

export function eraseProgress(): void {
  if (isProgressShown) stderr.write(ERASE_LINE);
  isProgressShown = false;
}

export function drawProgress(line: string): void {
  stderr.write(ERASE_LINE + line.slice(0, (stderr.columns ?? 80) - 1));
  isProgressShown = true;
}

export function writeResults(text: string): void {
  if (text !== '' && stdout.isTerminal) eraseProgress();
  stdout.write(text);
}

/** One line on standard error. It may quote the user, so control characters are spelled out. */
export function writeMessage(line: string): void {
  eraseProgress();
  stderr.write(`${printable(line)}\n`);
}

const warned = new Set<string>();
const MOST_WARNINGS = 100;

/** A batch gives the same warning only once, at the first place where it applies. */
export function writeWarning(warning: string, place?: string): void {
  if (warned.has(warning) || warned.size > MOST_WARNINGS) return;
  warned.add(warning);
  if (warned.size > MOST_WARNINGS) writeMessage('warning: further warnings are not shown');
  else writeMessage(`warning: ${place ? `${place}: ` : ''}${warning}`);
}
