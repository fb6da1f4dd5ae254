// Holds typed lines until enough have followed to tell which belong together, so memory stays bounded.
import { PuzzleError } from '../../data/errors.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import type { Block } from '../format.ts';
import { WIDEST_ROW } from '../limits.ts';
import { attempt, type Reading, tryReading } from '../reading.ts';
import { isSurelyList, readWholeRow, SHORTEST_LIKELY_LIST } from '../shapes/lists.ts';
import { isReading, readBlock } from '../shapes/rows.ts';
import { endsOf } from '../text/frame.ts';
import { isRow, type Line } from '../text/line.ts';
import type { Sections } from '../text/section.ts';
import type { Collector } from './collector.ts';

/** More lines than any one puzzle takes: a 32×32 frame with rulers, double-spaced, has 134. */
const LOOKAHEAD = 140;
/** More bad rows than this are taken for one faulty grid. */
const MOST_STRAY_ROWS = 3;
/** More empty lines in a row than these say nothing new. */
const LONGEST_RUNS: Record<string, number> = { blank: 1, spacer: WIDEST_ROW };

const isContent = ({ kind }: Line): boolean => kind === 'row' || kind === 'label';
/** Unlike labels, a name or a size, these cannot belong with a list that follows. */
const areBareRows = (lines: Line[]): boolean =>
  lines.some(({ cells }) => cells.length > 1) && !lines.some(({ kind }) => kind === 'label');

export class LineWindow {
  private readonly lines: Line[] = [];
  last: Line | undefined;
  private run = 0;
  /** The paragraph has turned out to hold a puzzle on each line, so its rows need not wait. */
  private inRunOfLines = false;
  private lastAlone: Line | undefined;
  /** The lines of the last two records that did not pass through here. */
  private neighbours: number[] = [];

  constructor(private readonly collector: Collector) {}

  /** Whether the last line belongs to labelled sides. */
  get isInSides(): boolean {
    return this.lines.findLast(({ kind }) => kind === 'label' || kind === 'blank')?.kind === 'label';
  }

  /** Whether the lines that wait are a sheet of this width that holds no whole puzzle yet. */
  lacksRows(width: number): boolean {
    const sheet = this.lines.slice(this.lines.findLastIndex(({ kind }) => kind === 'blank') + 1);
    const isEven = sheet.every(({ spacing, cells }) => spacing === 'delimited' && cells.length === width);
    if (sheet.length === 0 || sheet.length >= width || !isEven) return false;
    const { result } = readBlock(sheet, this.collector.heading.setting);
    return result instanceof PuzzleError || (result === 'lines' && width < SHORTEST_LIKELY_LIST);
  }

  push(line: Line): void {
    const { kind, cells, spacing } = line;
    if (kind === 'blank' && !this.last) return;
    if (isRow(line)) this.endBeforeAnswer();
    if (kind === 'blank' || kind === 'label') this.inRunOfLines = false;
    const isWide = isRow(line) && cells.length > WIDEST_ROW && spacing !== 'barred' && !this.isInSides;
    const isAlone = isWide && cells.filter(Boolean).length > WIDEST_ROW;
    const startsList = kind === 'prose' || (line.listed && !this.last?.listed);
    if ((startsList && areBareRows(this.lines)) || (isAlone && !this.inRunOfLines)) this.flush();
    this.run = kind === this.last?.kind ? this.run + 1 : 1;
    this.last = line;
    if (isAlone || this.inRunOfLines) this.readAlone(line);
    else if (this.run <= (LONGEST_RUNS[kind] ?? this.run)) this.lines.push(line);
    if (this.lines.length >= 2 * LOOKAHEAD) this.readUntil(LOOKAHEAD);
  }

  /** Reads all that waits. Sections go with the last puzzle; the result says whether that was a block. */
  flush(sections?: Sections): boolean {
    const last = this.lines.findLast(isContent);
    this.readUntil(0, sections);
    this.inRunOfLines = false;
    return last !== undefined && last !== this.lastAlone;
  }

  /** Makes way for a record of another kind, such as a line of JSON. */
  flushBefore(line: number): void {
    this.neighbours = [this.neighbours.at(-1) ?? line, line];
    this.flush();
  }

  /** Gives up waiting if no line could be the row of a grid. */
  flushLists(): void {
    if (this.lines.every((line) => line.kind === 'blank' || isSurelyList(line))) this.readUntil(0);
  }

  /** Rows below labelled sides are their givens, unless the words between call them the solution. */
  private endBeforeAnswer(): void {
    const above = this.lines.findLast(({ kind }) => kind !== 'blank' && kind !== 'ruler');
    if (above?.kind !== 'prose' || !ANSWER_NAMES.test(above.text) || /page|unique/i.test(above.text)) return;
    this.flush();
    this.collector.addProse({ ...above, afterBlank: false });
  }

  private readAlone(line: Line): void {
    const { collector, lastAlone } = this;
    if (isContent(line)) this.lastAlone = line;
    if (!isRow(line)) return;
    const result = tryReading(collector.heading.setting, (context) => readWholeRow(line, context, lastAlone));
    collector.add(result, line.number);
  }

  /** In a file with a record on each line, neighbouring bad rows are a record each, and no grid. */
  private areStrayRows(lines: readonly Line[], result: Block['result']): boolean {
    const around = [lines[0].number - 1, lines[lines.length - 1].number + 1];
    const isAmongRecords = around.some((number) => this.neighbours.includes(number));
    const areFew = result instanceof PuzzleError && lines.length <= MOST_STRAY_ROWS;
    return isAmongRecords && lines.every((line) => isRow(line) && !line.listed && (areFew || line.bracketed));
  }

  /** The rows are read again, because the sections' rules tell whether they have boxes. */
  private reread(lines: Line[], { puzzle }: Reading, sections: Sections): Block['result'] {
    const rules = sections(puzzle.size);
    const { setting } = this.collector.heading;
    const { result } = readBlock(lines, { ...setting, stated: { ...setting.stated, ...rules } });
    return isReading(result) ? { ...result, puzzle: { ...result.puzzle, ...rules } } : result;
  }

  private readUntil(kept: number, sections?: Sections): void {
    while (this.lines.length > kept) {
      const { count, result: first } = readBlock(this.lines, this.collector.heading.setting);
      const taken = this.lines.splice(0, count);
      const isLast = sections && !this.lines.some(isContent);
      const result = isLast && isReading(first) ? attempt(() => this.reread(taken, first, sections)) : first;
      const [start, end] = endsOf(taken.filter(({ kind }) => kind !== 'spacer' && kind !== 'prose'));
      const areAlone = result === 'lines' || this.areStrayRows(taken, result);
      if (areAlone) for (const line of taken) this.readAlone(line);
      else if (result !== 'nothing') this.collector.add(result, start.number, isLast ? Infinity : end.number);
      this.inRunOfLines = areAlone && this.lines.length === 0;
    }
  }
}
