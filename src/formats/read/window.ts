// Holds typed lines until enough have followed to tell which belong together, so memory stays bounded.
import { PuzzleError } from '../../data/errors.ts';
import type { Block } from '../format.ts';
import { WIDEST_ROW } from '../limits.ts';
import { READERS } from '../list.ts';
import { attempt, firstOf, type Reading, type Setting, tryReading } from '../reading.ts';
import { mayBeWhole, readWholeRow, SHORTEST_LIKELY_LIST } from '../shapes/lists.ts';
import { readRows } from '../shapes/rows.ts';
import { hasRepeat } from '../text/cells.ts';
import { isRow, type Line } from '../text/line.ts';
import type { Sections } from '../text/section.ts';
import type { Collector } from './collector.ts';

/** More lines than any one puzzle takes: a 32×32 frame with rulers, double-spaced, has 134. */
const LOOKAHEAD = 140;
/** More bad rows than this are taken for one faulty grid. */
const MOST_STRAY_ROWS = 3;

const isReading = (result: Block['result']): result is Reading =>
  typeof result === 'object' && 'puzzle' in result;
const isContent = ({ kind }: Line): boolean => kind === 'row' || kind === 'label';

function readBlock(lines: readonly Line[], setting: Setting): Block {
  const end = lines.findIndex(({ kind }) => kind === 'blank');
  if (end === 0) return { count: 1, result: 'nothing' };
  const claimed = firstOf(READERS, (reader) => reader.inBlock?.(lines, setting));
  return claimed ?? readRows(lines, end < 0 ? lines : lines.slice(0, end), setting);
}

/** The rows are read again, because the sections' rules tell whether they have boxes. */
function withSections(
  { puzzle }: Reading,
  sections: Sections,
  lines: Line[],
  setting: Setting,
): Block['result'] {
  const rules = sections(puzzle.size);
  const { result } = readBlock(lines, { ...setting, stated: { ...setting.stated, ...rules } });
  if (isReading(result)) Object.assign(result.puzzle, rules);
  return result;
}

export class LineWindow {
  private lines: Line[] = [];
  private spacers = 0;
  /** The paragraph has turned out to hold a puzzle on each line, so its rows need not wait. */
  private inRunOfLines = false;
  private lastAlone: Line | undefined;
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
    const isEven = sheet.every(({ spacing, cells }) => spacing === 'delimited' && cells.length === width);
    if (sheet.length === 0 || sheet.length >= width || !isEven) return false;
    const { result } = readBlock(sheet, this.collector.heading.setting);
    return result instanceof PuzzleError || (result === 'lines' && width < SHORTEST_LIKELY_LIST);
  }

  push(line: Line): void {
    const { kind, cells, spacing } = line;
    this.spacers = kind === 'spacer' ? this.spacers + 1 : 0;
    if (kind === 'blank' || kind === 'label') this.inRunOfLines = false;
    const isRepeat = kind === 'blank' && (this.lines.at(-1)?.kind ?? 'blank') === 'blank';
    const mayBeTooWide =
      cells.length > WIDEST_ROW && kind === 'row' && spacing !== 'barred' && !this.isInSides;
    const isAlone = this.inRunOfLines || (mayBeTooWide && cells.filter(Boolean).length > WIDEST_ROW);
    if (isAlone && !this.inRunOfLines) this.flush();
    if (isAlone) this.readAlone(line);
    else if (!isRepeat && this.spacers <= WIDEST_ROW) this.lines.push(line);
    if (this.lines.length >= 2 * LOOKAHEAD) this.readUntil(LOOKAHEAD);
  }

  /** Reads all that waits. Sections go with the last puzzle; the result says whether there was one. */
  flush(sections?: Sections): boolean {
    if (this.lines.length === 0 && !this.inRunOfLines) return false;
    const hasPuzzle = this.lines.some(isContent);
    this.readUntil(0, sections);
    const wasBlock = hasPuzzle && !this.inRunOfLines;
    this.inRunOfLines = false;
    return wasBlock;
  }

  /** Makes way for a record of another kind, such as a line of JSON. */
  flushBefore(line: number): void {
    this.neighbours = [this.neighbours.at(-1) ?? line, line];
    this.flush();
  }

  /** Gives up waiting if each line is a list with a repeat, which no row of a grid has. */
  flushLists(): void {
    const isList = (line: Line): boolean => line.cells.length >= SHORTEST_LIKELY_LIST && mayBeWhole(line);
    if (this.lines.every((line) => line.kind === 'blank' || (isList(line) && hasRepeat(line.cells))))
      this.readUntil(0);
  }

  private readAlone(line: Line): void {
    if (!isRow(line)) return;
    const { collector, lastAlone } = this;
    const result = tryReading(collector.heading.setting, (context) => readWholeRow(line, context, lastAlone));
    collector.add(result, line.number);
    this.lastAlone = line;
  }

  /** In a file with a record on each line, neighbouring bad rows are a record each, and no grid. */
  private areStrayRows(lines: readonly Line[], result: Block['result']): boolean {
    const around = [lines[0].number - 1, lines[lines.length - 1].number + 1];
    const isAmongRecords = around.some((number) => this.neighbours.includes(number));
    const areFew = result instanceof PuzzleError && lines.length <= MOST_STRAY_ROWS;
    return isAmongRecords && lines.every((line) => isRow(line) && !line.listed && (areFew || line.bracketed));
  }

  private readUntil(kept: number, sections?: Sections): void {
    while (this.lines.length > kept) {
      const { setting } = this.collector.heading;
      const { count, result: first } = readBlock(this.lines, setting);
      const taken = this.lines.splice(0, count);
      const isLast = sections && isReading(first) && !this.lines.some(isContent);
      const result = isLast ? attempt(() => withSections(first, sections, taken, setting)) : first;
      if (result === 'lines' || this.areStrayRows(taken, result)) {
        for (const line of taken) this.readAlone(line);
        this.inRunOfLines = sections !== undefined || this.lines.length === 0;
      } else if (result !== 'nothing') {
        this.collector.add(result, (taken.find(({ kind }) => kind !== 'spacer') ?? taken[0]).number);
      }
    }
  }
}
