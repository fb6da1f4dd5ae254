// The animation of the elimination. Frames arrive as fast as the worker finds them, and are shown at the user's pace.
import { type Signal, signal } from '@preact/signals';
import type { Frame } from './frames.ts';

const ROUND_MS = 500;

export type Pace = 'playing' | 'paused' | 'skipping';

export class Playback {
  /** The frames shown so far; the board shows the last. */
  readonly shown: Signal<readonly Frame[]> = signal([]);
  readonly pace: Signal<Pace> = signal('paused');
  readonly speed: Signal<number> = signal(1);
  /** A frame is due, but has not been found yet. */
  readonly isWaiting: Signal<boolean> = signal(false);
  private frames: Frame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the frames of one run. Those still on their way after a reset go nowhere. */
  receiver(): (frame: Frame) => void {
    const { frames } = this;
    return (frame) => {
      frames.push(frame);
      if (this.isWaiting.value) this.advance();
    };
  }

  play(): void {
    this.pace.value = 'playing';
    this.advance();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.pace.value = 'paused';
    this.isWaiting.value = false;
  }

  step(): void {
    this.pace.value = 'paused';
    this.advance();
  }

  skip(): void {
    this.pace.value = 'skipping';
    this.advance();
  }

  reset(): void {
    this.pause();
    this.frames = [];
    this.shown.value = [];
  }

  private advance(): void {
    clearTimeout(this.timer);
    const { frames, shown, pace } = this;
    const hasEnding = frames.at(-1)?.ending !== undefined;
    const due = pace.value === 'skipping' ? Number.POSITIVE_INFINITY : shown.value.length + 1;
    this.isWaiting.value = due > frames.length && !hasEnding;
    if (this.isWaiting.value) return;
    shown.value = frames.slice(0, due);
    if (shown.value.at(-1)?.ending) pace.value = 'paused';
    if (pace.value === 'playing') this.timer = setTimeout(() => this.advance(), ROUND_MS / this.speed.value);
  }
}
