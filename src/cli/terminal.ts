// Results go to standard output and all else to standard error, where a terminal also gets a progress line.
// The line never hides or saves the cursor, so results can scroll past it and Ctrl-C leaves nothing to undo.
import { printable } from '../data/symbols.ts';
import { Output } from '../node/output.ts';

export const stdout: Output = new Output(1);
export const stderr: Output = new Output(2);

const ERASE_LINE = '\r\x1b[K';
const FIRST_DRAWN_AFTER_MS = 400;
const REDRAWN_AFTER_MS = 100;
const BAR_WIDTH = 24;

let isProgressShown = false;

function eraseProgress(): void {
  if (isProgressShown) stderr.write(ERASE_LINE);
  isProgressShown = false;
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

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** `share` is the part of the work that is done, from 0 to 1, where it is known. */
export function progressLine(label: string, share: number | undefined, seconds: number): string {
  if (share === undefined) return `${label}, ${duration(seconds)}`;
  const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const left = share > 0 && share < 1 ? `, ${duration(seconds / share - seconds)} left` : '';
  return `${bar} ${Math.floor(share * 100)}%  ${label}${left}`;
}

/** Shows nothing for short work, or off a terminal. It also moves in a synchronous loop, where no timer fires. */
export class Progress {
  private readonly start = Date.now();
  private nextDrawing = this.start + FIRST_DRAWN_AFTER_MS;
  /** Draws the latest figures again, so that the clock runs on while threads are busy with slow items. */
  private timer: NodeJS.Timeout | undefined;

  /** `unit` is a plural, such as "puzzles". */
  constructor(private readonly unit: string) {}

  /** With an `estimate`, the total sets the bar but is not printed. */
  update(done: number, total?: number, { estimate = false }: { estimate?: boolean } = {}): void {
    if (!stderr.isTerminal) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(done, total, { estimate }), FIRST_DRAWN_AFTER_MS).unref();
    const now = Date.now();
    if (now < this.nextDrawing) return;
    this.nextDrawing = now + REDRAWN_AFTER_MS;
    const numbers = total && !estimate ? [done, total] : [done];
    const label = `${numbers.map((number) => number.toLocaleString('en')).join(' of ')} ${this.unit}`;
    const line = progressLine(
      label,
      total ? Math.min(1, done / total) : undefined,
      (now - this.start) / 1000,
    );
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns ?? 80) - 1));
    isProgressShown = true;
  }

  stop(): void {
    clearTimeout(this.timer);
    eraseProgress();
  }
}
