// Output is written synchronously: it is out before a long search starts, a slow reader holds the work back
// instead of filling memory, and a closed pipe is noticed at once.
import { fstatSync, type Stats, statSync, writeSync } from 'node:fs';
import { fileError } from './files.ts';

const NAP_MS = 2;

function mayBeTerminal(stats: Stats): boolean {
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

export class Output {
  private terminal: boolean | undefined;

  constructor(private readonly descriptor: 1 | 2) {}

  /** Node makes these streams on first use, which takes as long as solving hundreds of puzzles. */
  private get stream(): NodeJS.WriteStream {
    return this.descriptor === 1 ? process.stdout : process.stderr;
  }

  get isTerminal(): boolean {
    this.terminal ??= mayBeTerminal(fstatSync(this.descriptor)) && Boolean(this.stream.isTTY);
    return this.terminal;
  }

  get columns(): number | undefined {
    return (this.isTerminal && this.stream.columns) || undefined;
  }

  /** Follows `NO_COLOR`, `FORCE_COLOR` and `TERM`. */
  get hasColor(): boolean {
    return this.isTerminal && this.stream.hasColors();
  }

  write(text: string): void {
    if (text === '') return;
    if (this.isTerminal) {
      this.stream.write(text);
      return;
    }
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length; ) done += this.writeSome(bytes, done);
  }

  private writeSome(bytes: Uint8Array, from: number): number {
    try {
      return writeSync(this.descriptor, bytes, from);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const isClosed = code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF';
      // Messages that cannot be written must not cost the results.
      if (this.descriptor === 2 && code !== 'EAGAIN') return bytes.length - from;
      // Nobody wants more results, as after `| head`.
      if (isClosed) process.exit();
      if (code !== 'EAGAIN') throw fileError('write the output', error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, NAP_MS);
      return 0;
    }
  }
}
