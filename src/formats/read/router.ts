// Peels each line, and sends it to whatever it can be part of: an open bracket or passage, the heading of the next
// puzzle, a puzzle of one line, or a block of typed rows.
import type { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import { DeferredRecord } from '../deferred.ts';
import type { Passage } from '../format.ts';
import { plainText } from '../input/characters.ts';
import { LineSplitter, type Piece } from '../input/lines.ts';
import { withEnglishLabels } from '../input/side-names.ts';
import { readPlainLine } from '../known/sudoku.ts';
import { MAX_RECORD_LENGTH, tooLong } from '../limits.ts';
import { READERS } from '../list.ts';
import { bracketStart, CodeReader } from '../peel/code.ts';
import { Markup } from '../peel/markup.ts';
import { listAfterName, sniffLine, unslashed } from '../peel/one-line.ts';
import type { Found, NumberedLine, Read, Setting } from '../reading.ts';
import { attempt, firstOf, tryReading } from '../reading.ts';
import type { InputRecord } from '../records.ts';
import { GIVENS_NAME, hasSideLabel, isStrayLabel, labelInCode, MAY_BE_GIVENS } from '../text/labels.ts';
import { classifyLine, isHashedRow, isOnSheet, lineOfKind } from '../text/line.ts';
import { dirtyFields } from '../text/prose.ts';
import { type Sections, sectionsAt } from '../text/section.ts';
import { doubtAt } from '../text/titles.ts';
import { Collector } from './collector.ts';
import { proseError } from './faults.ts';
import { Heading } from './heading.ts';
import { LineWindow } from './window.ts';

/** Nothing but short numbers, so with nothing to peel, as most lines of a frame or a file of clue lists are. */
const PLAIN_ROW = /^[\d. ]{0,36}$|^\d\d?([ ,])(?:\d\d?\1){2,200}\d\d?$|^\[(?:\d\d?, ?){3,200}\d\d?\]$/;
/** A JSON value that can hold no puzzle. Among JSON records, it is a bad one and no row of a grid. */
const JSON_SCALAR = /^(?:null|true|false|-?\d{1,15}(?:\.\d{1,2})?|"[^"\d.]{0,15}")$/;
/** The line closes its brackets, and its first has no type, call or mere letter before it. */
const PLAIN_LIST =
  /^(?!\W*(?:\w+ )?[a-z] ?=|[^[({=<]*(?:<-|:=|= *[a-z][\w.!]*[[({])).*[\])}][\s,;.]{0,9}(?:$|[#%/])/i;
const DEEPEST_WRAPPING = 4;

type Outcome = Found | Sections | 'title' | 'side' | undefined;

export class Router {
  /** Whether plain Sudoku lines may come out as `DeferredRecord`s. */
  defersLines = false;
  private readonly splitter = new LineSplitter((piece) => this.piece(piece));
  private readonly markup = new Markup();
  private readonly code = new CodeReader({
    found: (found, line, source) => this.add(found, line, source),
    name: (code, isWhole) => this.takesName(code, isWhole),
    row: (text, line, listed) => this.typed(text, line, listed),
    words: (text, line) => this.heading.mention(text, line),
    rowsEnd: () => this.window.flush(),
    isGivenUp: () => this.collector.outbox.isGivenUp,
  });
  private readonly heading: Heading;
  private readonly collector: Collector;
  private readonly window: LineWindow;
  private passage?: Passage<Outcome> & { lines: NumberedLine[]; length: number };
  /** The last line that was not empty, unless it was a title that looked like a side. */
  private above = '';
  /** What came last, apart from prose. */
  private after: 'blank' | 'json' | 'other' = 'other';

  constructor(setting: Setting) {
    this.heading = new Heading(setting);
    this.collector = new Collector(this.heading);
    this.window = new LineWindow(this.collector);
  }

  push(chunk: string): InputRecord[] {
    this.splitter.push(chunk);
    return this.collector.take();
  }

  /** Whoever has fallen silent may be waiting for an error too. */
  pause(): InputRecord[] {
    const { outbox } = this.collector;
    this.window.flushLists();
    if (outbox.count > 0) outbox.recognise();
    return outbox.take();
  }

  end(): InputRecord[] {
    this.splitter.end();
    this.code.end();
    this.closePassage();
    this.window.flush();
    return this.collector.end();
  }

  readAll(text: string): InputRecord[] {
    return this.push(text).concat(this.end());
  }

  /** The records of a wrapped text get the line that holds it. */
  private add(found: Found | DeferredRecord | PuzzleError, line: number, source?: unknown): void {
    this.window.flushBefore(line);
    const { setting } = this.heading;
    const depth = (setting.depth ?? 0) + 1;
    if ('under' in found) this.heading.mention(`${found.under}`, line);
    if (found instanceof DeferredRecord) this.collector.outbox.add(found);
    else if (!('text' in found)) this.collector.add(found, line, line, source);
    else if (depth > DEEPEST_WRAPPING) this.collector.add(readingError('wrapped-too-deep'), line);
    else this.collector.addInner(new Router({ ...setting, depth }).readAll(found.text), line, found);
    this.after = source === undefined ? 'other' : 'json';
  }

  private piece(piece: Piece): void {
    const { outbox } = this.collector;
    const { text: source, number, endsLine: ended } = piece;
    if (outbox.isGivenUp || this.code.continues(piece) || !piece.startsLine) return;
    outbox.notice(source, number);
    if (outbox.isGivenUp || this.passageTakes(source, number)) return;
    const doubt = !this.heading.setting.stated.symbols && doubtAt(source, this.above);
    this.above = source || this.above;
    if (ended && this.code.takesJsonLine(source, number)) return;
    const deferred = this.defersLines && this.collector.deferred(source, number);
    const sudoku = deferred || readPlainLine(source, this.heading.setting);
    if (sudoku) this.add(sudoku, number);
    else if ((this.after === 'json' || source === 'null') && JSON_SCALAR.test(source)) {
      this.add(readingError('json-scalar', { text: source }), number, source);
    } else if (doubt) this.passage = { ...doubt, lines: [{ number, text: source }], length: 0 };
    else if (PLAIN_ROW.test(source) && !outbox.seems) this.typed(source, number);
    else if (isHashedRow(source, this.window.last)) this.typed(source.replace('#', '.'), number);
    else this.peel(source, number, ended);
  }

  private peel(source: string, number: number, ended: boolean): void {
    const text = withEnglishLabels(plainText(source), this.heading.setting.stated.symbols);
    const start = bracketStart(text);
    const isCode =
      start >= 0 && !(ended && PLAIN_LIST.test(text) && hasSideLabel(text, this.window.isInSides));
    const inMarkup = ended && this.markup.peel(text, this.collector.outbox.seems);
    if (inMarkup || !isCode) this.heading.mention(text, number);
    if (inMarkup) for (const inner of inMarkup) this.text(inner, inner, number);
    else if (isCode) this.code.scan(/^\s*[[{]/.test(source) ? source : text, start, number, ended);
    else if (ended) this.text(source, text, number);
    else this.add(tooLong(), number);
  }

  /** The name that code gives a list is a label, or else at most a title. */
  private takesName({ text: code, number }: NumberedLine, isWhole: boolean): boolean {
    const { isInSides } = this.window;
    const label = labelInCode(code, isWhole, isInSides);
    if (ANSWER_NAMES.test(code)) this.prose(code, number);
    else if (label) this.window.push(lineOfKind(label === GIVENS_NAME ? 'prose' : 'label', number, label));
    return isInSides || label !== undefined;
  }

  private text(source: string, text: string, number: number): void {
    const isFirst = this.collector.outbox.count === 0 && !this.window.last;
    const passage = firstOf(READERS, ({ inFile }) => inFile?.(text)) ?? sectionsAt({ number, text }, isFirst);
    if (passage) this.passage = { ...passage, lines: [{ number, text }], length: 0 };
    if (passage || this.heading.takes(source, { number, text }, this.after === 'blank', this.window)) return;
    const { isInSides } = this.window;
    const isLabelled = hasSideLabel(text, true);
    if (!isInSides && READERS.some(({ remarks }) => remarks?.test(text))) {
      this.window.flush();
      return;
    }
    const read = isInSides && isLabelled && !text.includes('/') ? undefined : sniffLine(text);
    const mayBeDirty = !read && !isInSides && !isLabelled && !this.heading.setting.stated.symbols;
    const cells = mayBeDirty && dirtyFields(text, (width) => this.window.lacksRows(width));
    if (read) this.addKnown(read, number);
    else if (cells) this.window.push({ number, text, kind: 'row', cells, spacing: 'delimited' });
    else this.typed(text, number);
  }

  /** Past the limit, the rest of the paragraph is passed over. */
  private passageTakes(source: string, number: number): boolean {
    const { passage } = this;
    if (!passage) return false;
    const line = { number, text: plainText(source) };
    const isTooLong = passage.length > MAX_RECORD_LENGTH;
    if (isTooLong ? source === '' : !passage.takes(line)) this.closePassage();
    else if (!isTooLong) passage.lines.push(line);
    passage.length += source.length + 1;
    return this.passage !== undefined;
  }

  private closePassage(): void {
    if (!this.passage) return;
    const { read, lines, length } = this.passage;
    this.passage = undefined;
    const result = length > MAX_RECORD_LENGTH ? tooLong() : attempt(() => read(lines));
    const [{ text, number }, ...rest] = lines;
    if (result === 'title') this.above = '';
    if (result === 'title') this.prose(text, number);
    else if (result === 'side') this.peel(text, number, true);
    else if (typeof result !== 'function') this.addKnown(result, number);
    else if (!this.window.flush(result)) this.addKnown(readingError('section-without-grid'), number);
    if (typeof result === 'string') for (const line of rest) this.peel(line.text, line.number, true);
  }

  /** What a format has claimed. */
  private addKnown(found: Found | Read | PuzzleError | undefined, line: number): void {
    this.window.flush();
    if (!found) return;
    this.collector.outbox.recognise();
    this.add(typeof found === 'function' ? tryReading(this.heading.setting, found) : found, line);
  }

  /** `listed` is only given for what stands in brackets, which must be a row. */
  private typed(text: string, number: number, listed?: boolean): void {
    const line = classifyLine(number, text, this.heading.setting.stated);
    const inner = !this.window.isInSides && (listAfterName(line) ?? unslashed(line, this.heading.setting));
    const isWrong = listed !== undefined && !isOnSheet(line);
    if (isWrong) this.add(readingError('not-a-list', { text: text.trim() }), number);
    else if (inner) this.add({ text: inner }, number);
    else if (line.kind === 'prose') this.prose(text, number);
    else this.window.push(listed ? { ...line, listed } : line);
    if (line.kind === 'blank' || line.kind === 'spacer') this.after = 'blank';
    else if (line.kind !== 'prose' && !line.bracketed) this.after = 'other';
  }

  private prose(text: string, number: number): void {
    const { isInSides } = this.window;
    const error = proseError(text);
    if (isStrayLabel(text, isInSides)) this.window.push(lineOfKind('label', number, text));
    else if (error) this.add(error, number);
    else if (isInSides && !/^\W*puzzle\b/i.test(text)) {
      this.heading.addTitle({ number, text, afterBlank: false }, false);
      this.window.push(lineOfKind('prose', number, text));
    } else {
      this.window.flush();
      this.collector.addProse({ number, text, afterBlank: this.after === 'blank' });
      if (MAY_BE_GIVENS.test(text)) this.window.push(lineOfKind('prose', number, GIVENS_NAME));
    }
  }
}
