import { PuzzleError } from '../../data/errors.ts';
import { attempt } from '../records.ts';
import { type Block, readBlock } from '../text/blocks.ts';
import type { TypedLine } from '../text/typed-line.ts';
import { isTooWideForRow, readWholeLine, SHORTEST_LIKELY_LIST } from '../text/whole-line.ts';
import { warnIfTail } from '../text/wrapped-list.ts';
import type { Collector } from './collector.ts';

/** More lines than any one puzzle takes: a 32×32 frame with rulers, double-spaced, has 134. */
const LOOKAHEAD = 140;
const MOST_SPACERS = 34;
/** More bad rows than this are taken for one faulty grid. */
const MOST_STRAY_ROWS = 3;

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
  private lastAlone: TypedLine | undefined;
  /** The lines of the last two records that did not pass through here. */
  private neighbours: number[] = [];
  private readonly collector: Collector;

  constructor(collector: Collector) {
    this.collector = collector;
  }

  /** Whether the last line belongs to labelled sides. */
  get isInSides(): boolean {
    return this.lines.findLast(({ kind }) => kind === 'label' || kind === 'blank')?.kind === 'label';
  }

  /** Whether the lines that wait are a sheet of this width that holds no whole puzzle yet. */
  lacksRows(width: number): boolean {
    const sheet = this.lines.slice(this.lines.findLastIndex(({ kind }) => kind === 'blank') + 1);
    const isEven = sheet.every(({ layout, cells }) => layout === 'delimited' && cells.length === width);
    if (sheet.length === 0 || sheet.length >= width || !isEven) return false;
    const { result } = readBlock(sheet, this.collector.context);
    return result instanceof PuzzleError || (result === 'lines' && width < SHORTEST_LIKELY_LIST);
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

  /** Makes way for a record of another kind, such as a line of JSON. */
  flushBefore(line: number): void {
    this.neighbours = [this.neighbours.at(-1) ?? line, line];
    this.flush();
  }

  /** Gives up waiting, if no line that waits looks like the start of a grid. */
  flushLists(): void {
    if (this.lines.every((line) => line.kind === 'blank' || isPlainlyList(line))) this.readUntil(0);
  }

  private readAlone(line: TypedLine): void {
    if (line.kind !== 'row') return;
    this.collector.add(
      attempt(() => warnIfTail(readWholeLine(line, this.collector.context), line, this.lastAlone)),
      line.number,
    );
    this.lastAlone = line;
  }

  /** In a file with a record on each line, neighbouring bad rows are a record each, and no grid. */
  private areStrayRows(lines: readonly TypedLine[], result: Block['result']): boolean {
    if (lines.some(({ kind, listed }) => kind !== 'row' || listed)) return false;
    const around = [lines[0].number - 1, lines[lines.length - 1].number + 1];
    if (!around.some((number) => this.neighbours.includes(number))) return false;
    if (lines.every(({ bracketed }) => bracketed)) return true;
    return result instanceof PuzzleError && lines.length <= MOST_STRAY_ROWS;
  }

  private readUntil(kept: number): void {
    while (this.lines.length > kept) {
      if (this.lines[0].kind === 'blank') {
        this.lines.shift();
        continue;
      }
      const { count, result } = readBlock(this.lines, this.collector.context);
      const taken = this.lines.splice(0, count);
      if (result === 'lines' || this.areStrayRows(taken, result)) {
        for (const line of taken) this.readAlone(line);
        this.inRunOfLines = this.lines.length === 0;
      } else if (result !== 'nothing') {
        this.collector.add(result, (taken.find(({ kind }) => kind !== 'spacer') ?? taken[0]).number);
      }
    }
  }
}
