import { attempt } from '../records.ts';
import { readBlock } from '../text/blocks.ts';
import type { TypedLine } from '../text/typed-line.ts';
import { isTooWideForRow, readWholeLine } from '../text/whole-line.ts';
import type { Collector } from './collector.ts';

/** More lines than any one puzzle takes: a 32×32 frame with rulers, double-spaced, has 134. */
const LOOKAHEAD = 140;
const MOST_SPACERS = 34;

/** 4n numbers up to n, with a repeat. No row of a grid has one, and a frame that wide has larger clues as a rule. */
function isPlainlyList({ kind, cells }: TypedLine): boolean {
  const size = cells.length / 4;
  const clues = cells.map(Number).filter((clue) => clue !== 0);
  const fit = Number.isInteger(size) && size >= 3 && clues.every((clue) => clue <= size);
  return kind === 'row' && fit && new Set(clues).size < clues.length;
}

/** Holds typed lines until enough have followed to tell which belong together, so memory stays bounded. */
export class LineWindow {
  private lines: TypedLine[] = [];
  private spacers = 0;
  /** The paragraph has turned out to hold a puzzle on each line, so its rows need not wait. */
  private inRunOfLines = false;
  private readonly collector: Collector;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  /** Whether the last line belongs to labelled sides. */
  get isInSides(): boolean {
    return this.lines.findLast(({ kind }) => kind === 'label' || kind === 'blank')?.kind === 'label';
  }

  push(line: TypedLine): void {
    this.spacers = line.kind === 'spacer' ? this.spacers + 1 : 0;
    if (line.kind === 'blank' || line.kind === 'label') this.inRunOfLines = false;
    if (line.kind === 'blank' && (this.lines.at(-1)?.kind ?? 'blank') === 'blank') return;
    if (this.spacers > MOST_SPACERS) return;
    if (!this.inRunOfLines && line.kind === 'row' && isTooWideForRow(line) && !this.isInSides) {
      this.flush();
      this.readAlone(line);
    } else if (this.inRunOfLines) this.readAlone(line);
    else if (this.lines.push(line) >= 2 * LOOKAHEAD) this.readUntil(LOOKAHEAD);
  }

  flush(): void {
    if (this.lines.length > 0) this.readUntil(0);
    this.inRunOfLines = false;
  }

  /** Gives up waiting, if no line that waits looks like the start of a grid. */
  flushLists(): void {
    if (this.lines.every((line) => line.kind === 'blank' || isPlainlyList(line))) this.readUntil(0);
  }

  private readAlone(line: TypedLine): void {
    if (line.kind !== 'row') return;
    this.collector.add(
      attempt(() => readWholeLine(line, this.collector.context)),
      line.number,
    );
  }

  private readUntil(kept: number): void {
    while (this.lines.length > kept) {
      if (this.lines[0].kind === 'blank') {
        this.lines.shift();
        continue;
      }
      const { count, result } = readBlock(this.lines, this.collector.context);
      const taken = this.lines.splice(0, count);
      if (result === 'lines') {
        for (const line of taken) this.readAlone(line);
        this.inRunOfLines = this.lines.length === 0;
      } else if (result !== 'nothing') {
        this.collector.add(result, (taken.find(({ kind }) => kind !== 'spacer') ?? taken[0]).number);
      }
    }
  }
}
