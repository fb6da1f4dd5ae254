// Holds typed lines until enough have followed to tell which belong together, so memory stays bounded.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import type { Block } from '../format.ts';
import { WIDEST_ROW } from '../limits.ts';
import { READERS } from '../list.ts';
import { attempt, type Context, type Reading } from '../reading.ts';
import { hasRepeat } from '../text/cells.ts';
import { isRow, type Line } from '../text/line.ts';
import { mayBeWhole, readWholeRow, SHORTEST_LIKELY_LIST } from '../text/lists.ts';
import { readRows } from '../text/rows.ts';
import type { Sections } from '../text/section.ts';

/** More lines than any one puzzle takes: a 32×32 frame with rulers, double-spaced, has 134. */
const LOOKAHEAD = 140;
/** More bad rows than this are taken for one faulty grid. */
const MOST_STRAY_ROWS = 3;

const IN_BLOCK = READERS.flatMap((reader) => reader.inBlock ?? []);

function readBlock(lines: readonly Line[], context: Context): Block {
  const end = lines.findIndex(({ kind }) => kind === 'blank');
  const claimed = IN_BLOCK.reduce<Block | undefined>(
    (block, read) => block ?? read(lines, context),
    undefined,
  );
  return claimed ?? readRows(lines, end < 0 ? lines : lines.slice(0, end), context);
}

/** Read again once the sections are known, because their rules tell whether the rows have boxes. */
function withSections(size: number, sections: Sections, lines: readonly Line[], context: Context): Reading {
  const rules = sections(size);
  const { result } = readBlock(lines, { ...context, stated: { ...context.stated, ...rules } });
  if (typeof result === 'string' || result instanceof PuzzleError)
    throw result instanceof PuzzleError ? result : readingError('section-without-grid');
  return { ...result, puzzle: { ...result.puzzle, ...rules } };
}

export class LineWindow {
  private lines: Line[] = [];
  private spacers = 0;
  /** The paragraph has turned out to hold a puzzle on each line, so its rows need not wait. */
  private inRunOfLines = false;
  private lastAlone: Line | undefined;
  /** The lines of the last two records that did not pass through here. */
  private neighbours: number[] = [];
  private readonly context: () => Context;
  private readonly add: (result: Reading | PuzzleError, line: number) => void;

  constructor(context: () => Context, add: LineWindow['add']) {
    this.context = context;
    this.add = add;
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
    const { result } = readBlock(sheet, this.context());
    return result instanceof PuzzleError || (result === 'lines' && width < SHORTEST_LIKELY_LIST);
  }

  push(line: Line): void {
    const { kind, cells, spacing } = line;
    this.spacers = kind === 'spacer' ? this.spacers + 1 : 0;
    if (kind === 'blank' || kind === 'label') this.inRunOfLines = false;
    if (this.spacers > WIDEST_ROW || (kind === 'blank' && (this.lines.at(-1)?.kind ?? 'blank') === 'blank'))
      return;
    const isTooWide =
      cells.length > WIDEST_ROW && spacing !== 'barred' && cells.filter(Boolean).length > WIDEST_ROW;
    const isAlone = this.inRunOfLines || (isTooWide && isRow(line) && !this.isInSides);
    if (isAlone && !this.inRunOfLines) this.flush();
    if (isAlone) this.readAlone(line);
    else if (this.lines.push(line) >= 2 * LOOKAHEAD) this.readUntil(LOOKAHEAD);
  }

  /** Reads all that waits. Sections go with the last puzzle; the result says whether there was one. */
  flush(sections?: Sections): boolean {
    const isTaken = this.lines.length > 0 && this.readUntil(0, sections);
    this.inRunOfLines = false;
    return isTaken;
  }

  /** Makes way for a record of another kind, such as a line of JSON. */
  flushBefore(line: number): void {
    this.neighbours = [this.neighbours.at(-1) ?? line, line];
    this.flush();
  }

  /** Gives up waiting if each line is a list with a repeat, which no row of a grid has. */
  flushLists(): void {
    const isList = (line: Line): boolean =>
      line.cells.length >= SHORTEST_LIKELY_LIST && mayBeWhole(line) && hasRepeat(line.cells);
    if (this.lines.every((line) => line.kind === 'blank' || isList(line))) this.readUntil(0);
  }

  private readAlone(line: Line): void {
    if (!isRow(line)) return;
    this.add(
      attempt(() => readWholeRow(line, this.context(), this.lastAlone)),
      line.number,
    );
    this.lastAlone = line;
  }

  /** In a file with a record on each line, neighbouring bad rows are a record each, and no grid. */
  private areStrayRows(lines: readonly Line[], result: Block['result']): boolean {
    const around = [lines[0].number - 1, lines[lines.length - 1].number + 1];
    if (!around.some((number) => this.neighbours.includes(number))) return false;
    if (lines.some((line) => !isRow(line) || line.listed)) return false;
    return (
      lines.every(({ bracketed }) => bracketed) ||
      (result instanceof PuzzleError && lines.length <= MOST_STRAY_ROWS)
    );
  }

  private readUntil(kept: number, sections?: Sections): boolean {
    let isTaken = false;
    while (this.lines.length > kept) {
      const { count, result } =
        this.lines[0].kind === 'blank'
          ? { count: 1, result: 'nothing' as const }
          : readBlock(this.lines, this.context());
      const taken = this.lines.splice(0, count);
      if (result === 'nothing') continue;
      if (result === 'lines' || this.areStrayRows(taken, result)) {
        for (const line of taken) this.readAlone(line);
        this.inRunOfLines = this.lines.length === 0;
        continue;
      }
      const own = this.lines.some(isRow) ? undefined : sections;
      const whole =
        own && 'puzzle' in result
          ? attempt(() => withSections(result.puzzle.size, own, taken, this.context()))
          : result;
      this.add(whole, (taken.find(({ kind }) => kind !== 'spacer') ?? taken[0]).number);
      isTaken = own !== undefined;
    }
    return isTaken;
  }
}
