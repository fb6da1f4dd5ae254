// The line that tells a terminal how long work is getting on.
import { bitCount } from '../model/bits.ts';
import { Budget } from '../model/budget.ts';
import { WatchedBudget } from '../model/headway.ts';
import { drawProgress, eraseProgress, stderr } from './terminal.ts';

const FIRST_DRAWN_AFTER_MS = 400;
const REDRAWN_AFTER_MS = 100;
const BAR_WIDTH = 24;

const figure = (number: number | bigint): string => number.toLocaleString('en');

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

export function solutionsSoFar(count: bigint): string {
  return `${figure(count)} solutions so far`;
}

function headwayOf({ headway, nodes }: WatchedBudget): string {
  const now = headway?.();
  if (!now) return `searching, ${figure(nodes)} nodes`;
  if ('solutions' in now) return `${solutionsSoFar(now.solutions)}, ${figure(nodes)} nodes`;
  if ('drafts' in now) return `draft ${figure(now.drafts + 1)} of at most ${figure(now.attempts)}`;
  const wrong = Array.from(now.masks, (mask) => bitCount(mask) - 1);
  const solved = wrong.filter((count) => count === 0).length;
  const left = wrong.reduce((sum, count) => sum + count, 0);
  return `${solved} of ${wrong.length} cells solved, ${figure(left)} candidates to rule out`;
}

let running: ProgressMeter | undefined;

/** A budget for work on the main thread. While a meter runs, the work keeps it moving and tells it how far it is. */
export function meteredBudget(limits: { timeoutMs?: number }): Budget {
  return running ? new WatchedBudget(limits, (budget) => running?.watch(budget)) : new Budget(limits);
}

/** Shows nothing for short work, or off a terminal. */
export class ProgressMeter {
  private readonly start = Date.now();
  private nextDrawing = this.start + FIRST_DRAWN_AFTER_MS;
  /** Draws the latest figures again, so that the clock runs on while threads are busy with slow items. */
  private timer: NodeJS.Timeout | undefined;
  private figures: { done: number; total?: number; estimate?: boolean; label?(): string } | undefined;

  /** `unit` is a plural, such as "puzzles". Until the first `update`, it shows only the work at hand. */
  constructor(private readonly unit: string) {
    if (stderr.isTerminal) running = this;
  }

  /** With an `estimate`, the total sets the bar but is not printed. A `label` replaces the numbers. */
  update(done: number, total?: number, options: { estimate?: boolean; label?(): string } = {}): void {
    if (!stderr.isTerminal) return;
    this.figures = { done, total, ...options };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(done, total, options), FIRST_DRAWN_AFTER_MS).unref();
    if (Date.now() >= this.nextDrawing) this.draw();
  }

  watch(budget: WatchedBudget): void {
    if (Date.now() >= this.nextDrawing) this.draw(headwayOf(budget));
  }

  stop(): void {
    clearTimeout(this.timer);
    if (running === this) running = undefined;
    eraseProgress();
  }

  private draw(headway?: string): void {
    const now = Date.now();
    this.nextDrawing = now + REDRAWN_AFTER_MS;
    const { done = 0, total, estimate, label } = this.figures ?? {};
    const numbers = total && !estimate ? [done, total] : [done];
    const count = this.figures && (label?.() ?? `${numbers.map(figure).join(' of ')} ${this.unit}`);
    const share = total ? Math.min(1, done / total) : undefined;
    drawProgress(progressLine([count, headway].filter(Boolean).join('; '), share, (now - this.start) / 1000));
  }
}
