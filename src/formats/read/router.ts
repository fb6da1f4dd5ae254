// Peels each line, and sends it to whatever it can be part of: an open bracket or passage, the heading of the next
// puzzle, a puzzle of one line, or a block of typed rows.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import type { Passage } from '../format.ts';
import { plainText } from '../input/characters.ts';
import { isObject } from '../input/json.ts';
import { LineSplitter } from '../input/lines.ts';
import { MAX_RECORD_LENGTH, tooLong } from '../limits.ts';
import { READERS } from '../list.ts';
import { bracketStart, CodeReader } from '../peel/code.ts';
import { innerText } from '../peel/inner-text.ts';
import { Markup } from '../peel/markup.ts';
import {
  attempt,
  type Context,
  type Found,
  type NumberedLine,
  type Reading,
  type Unwrapped,
} from '../reading.ts';
import type { InputRecord } from '../records.ts';
import { readHeader } from '../text/header.ts';
import { hasSideLabel, isStrayLabel, splitAtLabels } from '../text/labels.ts';
import { classifyLine, lineOfKind } from '../text/line.ts';
import { dirtyFields, isComment } from '../text/prose.ts';
import { type Sections, sectionsAt } from '../text/section.ts';
import { Collector } from './collector.ts';
import { fileRefusal, kindShownBy, notAPuzzle } from './faults.ts';
import { addMentions } from './mentions.ts';
import { sniffLine } from './one-line.ts';
import { LineWindow } from './window.ts';

/** Nothing but short numbers, as in most lines of a file of clue lists. */
const PLAIN_LIST = /^\d\d?([ ,])(?:\d\d?\1){2,200}\d\d?$|^\[(?:\d\d?, ?){3,200}\d\d?\]$/;
const PLAIN_SUDOKU = /^[\d.]{81}$/;
/** A JSON value that can hold no puzzle. Among JSON records, it is a bad one and no row of a grid. */
const JSON_SCALAR = /^(?:null|true|false|-?\d{1,15}(?:\.\d{1,2})?|"[^"\d.]{0,15}")$/;
const DEEPEST_WRAPPING = 4;

/** Prose that is rather the wreck of a record than a title. */
function proseError(text: string): PuzzleError | undefined {
  if (/":.*[\]}]\s*$/.test(text.slice(-200)))
    return readingError('json-without-start', { text: text.trim() });
  if (/^\W*r\d+c\d+\s*[=_]/i.test(text)) return readingError('givens-by-cell');
  const isDense = text.replace(/https?:\S+/g, '').replace(/\D/g, '').length > 40;
  return isDense ? notAPuzzle(text) : undefined;
}

export class Router {
  private readonly splitter = new LineSplitter((text, number, ended) => this.piece(text, number, ended));
  private readonly code = new CodeReader({
    found: (found, line, source) => this.add(found, line, source),
    name: (code, line) => this.takesName(code, line),
    row: (text, line, listed) => this.typed(text, line, true, listed),
    rowsEnd: () => this.window.flush(),
  });
  private readonly collector: Collector;
  private readonly window: LineWindow;
  /** How many texts this one is wrapped in. */
  private readonly depth: number;
  private markup: Markup | undefined;
  private open:
    | { passage: Passage<Reading | Sections | undefined>; lines: NumberedLine[]; length: number }
    | undefined;
  private lastNumber = 0;
  private isFresh = true;
  private afterBlank = false;
  private amongJson = false;
  private isRefused = false;

  constructor(context: Context, depth: number = 0) {
    this.depth = depth;
    this.collector = new Collector(context);
    this.window = new LineWindow(
      () => this.context,
      (result, line) => this.collector.add(result, line),
    );
  }

  push(chunk: string): InputRecord[] {
    if (!this.isRefused) this.splitter.push(chunk);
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

  private get context(): Context {
    return this.collector.heading.context;
  }

  private add(found: Found | PuzzleError, line: number, source?: unknown): void {
    this.window.flushBefore(line);
    const isRecord = isObject(source)
      ? 'size' in source || 'id' in source
      : found instanceof PuzzleError && /too-/.test(found.code);
    if (isRecord) this.recognise();
    if ('text' in found) this.unwrap(found, line);
    else this.collector.add(found, line, source);
    this.afterBlank = false;
    this.amongJson = source !== undefined;
  }

  /** A bad record of a known format shows that this is a file of puzzles, unless it has shown otherwise. */
  private recognise(): void {
    if (!this.collector.faults.seems) this.collector.recognise();
  }

  /** The records of a wrapped text get the line that holds it. */
  private unwrap({ text, beside }: Unwrapped, line: number): void {
    const inner = this.depth < DEEPEST_WRAPPING && new Router(this.context, this.depth + 1).readAll(text);
    if (!inner) this.collector.add(readingError('wrapped-too-deep'), line);
    for (const record of inner || []) this.collector.addInner(record, line, beside);
  }

  private piece(text: string, number: number, ended: boolean): void {
    const startsLine = number !== this.lastNumber;
    this.lastNumber = number;
    if (this.isRefused || this.code.continues(text, number, startsLine, ended) || !startsLine) return;
    const refusal = fileRefusal(text, number === 1);
    if (refusal) {
      this.isRefused = true;
      this.add(refusal, number);
    } else this.line(text[0] === '\ufeff' ? text.slice(1) : text, number, ended);
  }

  private line(source: string, number: number, ended: boolean): void {
    if (this.open && this.passageTakes({ number, text: plainText(source) })) return;
    if (ended && this.code.takesJsonLine(source, number)) return;
    if (PLAIN_LIST.test(source) && !this.window.isInSides) this.typed(source, number);
    else if (PLAIN_SUDOKU.test(source) && this.takesOneLine(source, number)) return;
    else if (ended && (this.amongJson || source === 'null') && JSON_SCALAR.test(source)) {
      this.add(readingError('json-scalar', { text: source }), number, source);
    } else this.wrapped(source, plainText(source), number, ended);
  }

  private wrapped(source: string, text: string, number: number, ended: boolean): void {
    const { faults, heading } = this.collector;
    const kind = faults.seems || this.collector.hasRecords ? undefined : kindShownBy(text);
    if (kind === 'code' || (kind && this.isFresh)) faults.seems = kind;
    if (faults.seems && faults.seems !== 'code')
      this.markup ??= new Markup((value) => sniffLine(value) !== undefined);
    this.isFresh &&= text.trim() === '';
    if (ended && this.markup?.takes(text)) {
      addMentions(heading.mentions, text);
      for (const inner of this.markup.peel(text)) this.text(inner, inner, number);
      return;
    }
    const start = bracketStart(text);
    const isSide =
      start >= 0 &&
      ended &&
      hasSideLabel(text, this.window.isInSides) &&
      /[\])}][\s,;.]*(?:$|[#%/])/.test(text);
    if (start >= 0 && !isSide) this.code.scan(/^\s*[[{]/.test(source) ? source : text, start, number, ended);
    else if (ended) this.text(source, text, number);
    else this.add(tooLong(), number);
  }

  /** The name that code gives a list is a label, or else at most a title. */
  private takesName(code: string, number: number): boolean {
    const label = splitAtLabels(
      code.replace(/\[\d*\]|\s*(?::?=|<-| be\b).*$/g, '') + (/\($/.test(code) ? '[' : '=['),
    ).at(-1)?.[0];
    const { isInSides } = this.window;
    if (ANSWER_NAMES.test(code)) this.prose(code, number, false);
    else if (label && label !== 'givens')
      this.window.push(lineOfKind('label', number, label === 'counts' ? 'counts(' : `${label}:`));
    else if (isInSides && code.trim())
      this.window.push(
        lineOfKind('label', number, label || /^\W*(?:x|puzzle|start)\b/.test(code) ? 'givens:' : code),
      );
    addMentions(this.collector.heading.mentions, code);
    return this.window.isInSides || label !== undefined;
  }

  private text(source: string, text: string, number: number): void {
    if (this.opensPassage({ number, text }) || this.takesHeading(source, text, number)) return;
    const { isInSides } = this.window;
    const isLabelled = isInSides && !text.includes('/') && hasSideLabel(text, true);
    if (!isInSides && READERS.some(({ remarks }) => remarks?.test(text))) this.window.flush();
    else if (isLabelled || !this.takesOneLine(text, number)) {
      const mayBeDirty =
        !isInSides && !this.context.stated.symbols && /[,;\t]/.test(text) && !hasSideLabel(text, true);
      const cells = mayBeDirty && dirtyFields(text, (width) => this.window.lacksRows(width));
      if (cells) this.window.push({ number, text, kind: 'row', cells, spacing: 'delimited' });
      else this.typed(text, number);
    }
  }

  private opensPassage(line: NumberedLine): boolean {
    const sections = sectionsAt(line);
    const passage =
      sections ??
      READERS.reduce<ReturnType<typeof sectionsAt> | Passage<Reading | undefined>>(
        (found, reader) => found ?? reader.inFile?.(line.text),
        undefined,
      );
    if (passage && !sections) this.window.flush();
    if (passage) this.open = { passage, lines: [line], length: line.text.length };
    return passage !== undefined;
  }

  private passageTakes(line: NumberedLine): boolean {
    const { open } = this;
    if (open && open.length <= MAX_RECORD_LENGTH ? open.passage.takes(line) : line.text !== '') {
      if (open && open.length <= MAX_RECORD_LENGTH)
        open.length += open.lines[open.lines.push(line) - 1].text.length + 1;
      return true;
    }
    this.closePassage();
    return false;
  }

  private closePassage(): void {
    if (!this.open) return;
    const { passage, lines, length } = this.open;
    this.open = undefined;
    const result = length > MAX_RECORD_LENGTH ? tooLong() : attempt(() => passage.read(lines));
    if (typeof result !== 'function') {
      if (result) this.recognise();
      if (result) this.collector.add(result, lines[0].number);
    } else if (!this.window.flush(result)) this.add(readingError('section-without-grid'), lines[0].number);
  }

  private takesHeading(source: string, text: string, number: number): boolean {
    const { heading } = this.collector;
    const isRemark = isComment(text, this.context.stated);
    // A comment such as "#diagonal variant" speaks about puzzles; it does not state their rules.
    const stated = /[a-z]/i.test(text) && !(isRemark && /variants?\W*$/i.test(text)) && readHeader(source);
    if (stated) {
      // Among labelled sides, `parks: 1` may come at any point.
      const isNew = stated.kind || Object.keys(stated).some((key) => key in this.context.stated);
      if (isNew || !this.window.isInSides) this.window.flush();
      heading.addHeader({ number, text }, stated, isRemark);
    } else if (isRemark) {
      if (this.afterBlank && heading.isCommentInForce) this.window.flush();
      heading.addComment(text, this.afterBlank);
    }
    return isRemark || Boolean(stated);
  }

  private takesOneLine(text: string, number: number): boolean {
    const read = sniffLine(text);
    if (!read) return false;
    this.window.flushBefore(number);
    this.recognise();
    if (/[a-z] |\s[a-z]/i.test(text)) addMentions(this.collector.heading.mentions, text);
    this.add(read instanceof PuzzleError ? read : attempt(() => read(this.context)), number);
    return true;
  }

  private typed(text: string, number: number, isList: boolean = false, listed: boolean = false): void {
    const line = classifyLine(number, text, this.context.stated);
    if (listed) line.listed = true;
    if (!isList && line.kind !== 'prose') this.amongJson = false;
    const { isInSides } = this.window;
    const inner = isInSides ? undefined : innerText(line, this.context);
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
    else if (isInSides && !/^\W*puzzle\b/i.test(text)) addMentions(this.collector.heading.mentions, text);
    else {
      this.window.flush();
      this.collector.addProse({ number, text }, this.afterBlank);
    }
  }
}
