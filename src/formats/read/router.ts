// Peels each line, and sends it to whatever it can be part of: an open bracket or passage, the heading of the next
// puzzle, a puzzle of one line, or a block of typed rows.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import type { Passage } from '../format.ts';
import { plainText } from '../input/characters.ts';
import { LineSplitter } from '../input/lines.ts';
import { withEnglishLabels } from '../input/side-names.ts';
import { isPlainLine, plainPuzzle } from '../known/sudoku.ts';
import { MAX_RECORD_LENGTH, tooLong } from '../limits.ts';
import { READERS } from '../list.ts';
import { bracketStart, CodeReader } from '../peel/code.ts';
import { innerText } from '../peel/inner-text.ts';
import { Markup } from '../peel/markup.ts';
import { sniffLine } from '../peel/one-line.ts';
import { attempt, type Found, firstOf, type NumberedLine, type Setting, tryReading } from '../reading.ts';
import type { InputRecord } from '../records.ts';
import { readHeader } from '../text/header.ts';
import { hasSideLabel, isStrayLabel, labelInCode } from '../text/labels.ts';
import { classifyLine, lineOfKind } from '../text/line.ts';
import { dirtyFields, isComment } from '../text/prose.ts';
import { type Sections, sectionsAt } from '../text/section.ts';
import { Collector } from './collector.ts';
import { fileRefusal, proseError } from './faults.ts';
import { LineWindow } from './window.ts';

/** Nothing but short numbers, as in most lines of a file of clue lists. */
const PLAIN_LIST = /^\d\d?([ ,])(?:\d\d?\1){2,200}\d\d?$|^\[(?:\d\d?, ?){3,200}\d\d?\]$/;
/** Too short for a puzzle, and with nothing to peel, as most lines of a frame are. */
const PLAIN_ROW = /^[\d. ]{0,36}$/;
/** A JSON value that can hold no puzzle. Among JSON records, it is a bad one and no row of a grid. */
const JSON_SCALAR = /^(?:null|true|false|-?\d{1,15}(?:\.\d{1,2})?|"[^"\d.]{0,15}")$/;
const DEEPEST_WRAPPING = 4;

export class Router {
  /** Whether plain Sudoku lines may come out as `DeferredRecord`s. */
  defersLines = false;
  private readonly splitter = new LineSplitter((text, number, ended) => this.piece(text, number, ended));
  private readonly markup = new Markup();
  private readonly code = new CodeReader({
    found: (found, line, source) => this.add(found, line, source),
    name: (code, line) => this.takesName(code, line),
    row: (text, line, listed) => this.typed(text, line, true, listed),
    rowsEnd: () => this.window.flush(),
    isGivenUp: () => this.collector.faults.isGivenUp,
  });
  private readonly collector: Collector;
  private readonly window: LineWindow;
  /** How many texts this one is wrapped in. */
  private readonly depth: number;
  private passage: Passage<Found | Sections | undefined> | undefined;
  private passageLines: NumberedLine[] = [];
  private passageLength = 0;
  private lastNumber = 0;
  private afterBlank = false;
  private amongJson = false;

  constructor(setting: Setting, depth: number = 0) {
    this.depth = depth;
    this.collector = new Collector(setting);
    this.window = new LineWindow(this.collector);
  }

  push(chunk: string): InputRecord[] {
    if (!this.collector.faults.isGivenUp) this.splitter.push(chunk);
    return this.collector.take();
  }

  pause(): InputRecord[] {
    this.window.flushLists();
    return this.collector.pause();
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

  private get setting(): Setting {
    return this.collector.heading.setting;
  }

  /** `source` is the record's JSON value or text. The records of a wrapped text get the line that holds it. */
  private add(found: Found | PuzzleError, line: number, source?: unknown): void {
    this.window.flushBefore(line);
    if (!('text' in found)) this.collector.add(found, line, source);
    else if (this.depth === DEEPEST_WRAPPING) this.collector.add(readingError('wrapped-too-deep'), line);
    else {
      const inner = new Router(this.setting, this.depth + 1);
      this.collector.addInner(inner.readAll(found.text), line, found.beside);
    }
    this.afterBlank = false;
    this.amongJson = source !== undefined;
  }

  private piece(text: string, number: number, ended: boolean): void {
    const startsLine = number !== this.lastNumber;
    this.lastNumber = number;
    const { faults } = this.collector;
    if (faults.isGivenUp || this.code.continues(text, number, startsLine, ended) || !startsLine) return;
    const source = text[0] === '\ufeff' ? text.slice(1) : text;
    const refusal = fileRefusal(source, number === 1);
    if (refusal) this.add(refusal, number);
    faults.isGivenUp ||= refusal !== undefined;
    if (refusal || this.passageTakes(source, number) || (ended && this.code.takesJsonLine(source, number)))
      return;
    if ((faults.isOver || number === 1) && this.takesPlainLine(source, number)) return;
    if (PLAIN_LIST.test(source) && !this.window.isInSides) this.typed(source, number);
    else if (ended && (this.amongJson || source === 'null') && JSON_SCALAR.test(source)) {
      this.add(readingError('json-scalar', { text: source }), number, source);
    } else if (PLAIN_ROW.test(source) && !faults.seems) this.typed(source, number);
    else this.peel(source, number, ended);
  }

  private takesPlainLine(source: string, number: number): boolean {
    const { stated } = this.setting;
    if (stated.symbols || stated.box || !isPlainLine(source)) return false;
    this.window.flush();
    this.collector.recognise();
    if (this.defersLines && this.collector.defers(source, number)) this.moveOn(number);
    else this.add({ puzzle: plainPuzzle(source), format: 'sudoku' }, number);
    return true;
  }

  private moveOn(line: number): void {
    this.window.flushBefore(line);
    this.afterBlank = false;
    this.amongJson = false;
  }

  private peel(source: string, number: number, ended: boolean): void {
    const text = withEnglishLabels(plainText(source), this.setting.stated.symbols);
    const seems = this.collector.faults.notice(text);
    if (ended && seems && seems !== 'code' && this.markup.takes(text)) {
      this.collector.heading.mention(text);
      for (const inner of this.markup.peel(text)) this.text(inner, inner, number);
      return;
    }
    const start = bracketStart(text);
    const isClosed = start >= 0 && ended && /[\])}][\s,;.]{0,9}(?:$|[#%/])/.test(text);
    if (start >= 0 && !(isClosed && hasSideLabel(text, this.window.isInSides))) {
      this.code.scan(/^\s*[[{]/.test(source) ? source : text, start, number, ended);
    } else if (ended) this.text(source, text, number);
    else this.add(tooLong(), number);
  }

  /** The name that code gives a list is a label, or else at most a title. */
  private takesName(code: string, number: number): boolean {
    const { isInSides } = this.window;
    const label = labelInCode(code, isInSides);
    this.collector.heading.mention(code);
    if (ANSWER_NAMES.test(code)) this.prose(code, number, false);
    else if (label && (isInSides || label !== 'givens:'))
      this.window.push(lineOfKind('label', number, label));
    return this.window.isInSides || label !== undefined;
  }

  private text(source: string, text: string, number: number): void {
    if (this.opensPassage({ number, text }) || this.takesHeading(source, text, number)) return;
    const { isInSides } = this.window;
    const isLabelled = hasSideLabel(text, true);
    if (!isInSides && READERS.some(({ remarks }) => remarks?.test(text))) this.window.flush();
    else if ((isInSides && isLabelled && !text.includes('/')) || !this.takesOneLine(text, number)) {
      const mayBeDirty = !isInSides && !isLabelled && !this.setting.stated.symbols;
      const cells = mayBeDirty && dirtyFields(text, (width) => this.window.lacksRows(width));
      if (cells) this.window.push({ number, text, kind: 'row', cells, spacing: 'delimited' });
      else this.typed(text, number);
    }
  }

  private opensPassage(line: NumberedLine): boolean {
    const file = firstOf(READERS, (reader) => reader.inFile?.(line.text));
    if (file) this.window.flush();
    this.passage = file ?? sectionsAt(line);
    [this.passageLines, this.passageLength] = [[line], 0];
    return this.passage !== undefined;
  }

  /** Past the limit, the rest of the paragraph is passed over. */
  private passageTakes(source: string, number: number): boolean {
    if (!this.passage) return false;
    const line = { number, text: plainText(source) };
    const isTooLong = this.passageLength > MAX_RECORD_LENGTH;
    if (isTooLong ? source === '' : !this.passage.takes(line)) this.closePassage();
    else if (!isTooLong) this.passageLines.push(line);
    this.passageLength += source.length + 1;
    return this.passage !== undefined;
  }

  private closePassage(): void {
    const { passage, passageLines: lines } = this;
    this.passage = undefined;
    const result =
      passage && (this.passageLength > MAX_RECORD_LENGTH ? tooLong() : attempt(() => passage.read(lines)));
    const lost =
      typeof result === 'function'
        ? !this.window.flush(result) && readingError('section-without-grid')
        : result;
    if (lost) this.collector.recognise();
    if (lost) this.add(lost, lines[0].number);
  }

  private takesHeading(source: string, text: string, number: number): boolean {
    const { heading } = this.collector;
    const isRemark = isComment(text, this.setting.stated);
    // A comment such as "#diagonal variant" speaks about puzzles; it does not state their rules.
    const stated =
      /[a-z]/i.test(text) && !(isRemark && /variants?\W{0,9}$/i.test(text)) && readHeader(source);
    // Among labelled sides, `parks: 1` may come at any point.
    const isNew = stated && (stated.kind || Object.keys(stated).some((key) => key in this.setting.stated));
    const endsHeader = isRemark && !stated && heading.isEndedBy(this.afterBlank);
    if (isNew || endsHeader || (stated && !this.window.isInSides)) this.window.flush();
    if (stated) heading.addHeader({ number, text }, stated, isRemark);
    else if (isRemark) heading.addComment(text, endsHeader);
    return isRemark || Boolean(stated);
  }

  private takesOneLine(text: string, number: number): boolean {
    const read = sniffLine(text);
    if (!read) return false;
    this.window.flush();
    this.collector.recognise();
    if (/[\s,;][a-z]|[a-z][\s,;]/i.test(text)) this.collector.heading.mention(text);
    this.add(read instanceof PuzzleError ? read : tryReading(this.setting, read), number);
    return true;
  }

  private typed(text: string, number: number, isList: boolean = false, listed: boolean = false): void {
    const line = classifyLine(number, text, this.setting.stated);
    if (listed) line.listed = true;
    if (!isList && line.kind !== 'prose') this.amongJson = false;
    const { isInSides } = this.window;
    const inner = isInSides ? undefined : innerText(line, this.setting);
    if (isList && line.kind !== 'row') this.add(readingError('not-a-list', { text: text.trim() }), number);
    else if (inner) this.add({ text: inner }, number);
    else if (line.kind === 'prose') this.prose(text, number, isInSides);
    else this.window.push(line);
    this.afterBlank = line.kind === 'blank' || line.kind === 'spacer';
  }

  private prose(text: string, number: number, isInSides: boolean): void {
    const error = proseError(text);
    if (isStrayLabel(text, isInSides)) this.window.push(lineOfKind('label', number, text));
    else if (error) this.add(error, number);
    else if (isInSides && !/^\W*puzzle\b/i.test(text)) this.collector.heading.mention(text);
    else {
      this.window.flush();
      this.collector.addProse({ number, text, afterBlank: this.afterBlank });
    }
  }
}
