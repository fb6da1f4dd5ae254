// Makes records of what the readers find, and decides what the prose between them was: titles, or bad records.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { DeferredRecord } from '../deferred.ts';
import { unwrapped } from '../input/characters.ts';
import { isPlainLine } from '../known/sudoku.ts';
import { formatOf } from '../list.ts';
import { attempt, inWrapper, type Reading, type Wrapper } from '../reading.ts';
import { type InputRecord, withWarnings } from '../records.ts';
import { FEW, notAPuzzle, Outbox } from './faults.ts';
import { echoes, recordOf } from './finish.ts';
import type { Heading, Title } from './heading.ts';

const MOST_TITLES = 100;

const firstWord = (text: string): string => /\p{L}+/u.exec(text)?.[0].toLowerCase() ?? '';

export class Collector {
  readonly outbox: Outbox = new Outbox();
  private titleWord: string | undefined;

  constructor(readonly heading: Heading) {}

  /** A puzzle that only words have followed waits, since they may turn out to be its footer. */
  take(): InputRecord[] {
    const { heading, outbox } = this;
    return outbox.take(outbox.seems || heading.titles[0] || heading.mentions[0] ? 1 : 0);
  }

  addProse(title: Title): void {
    if (this.heading.titles.length === MOST_TITLES) this.refuse(this.heading.titles);
    this.heading.addTitle(title, this.isAfterBlock);
  }

  /** The record stands in the lines from `line` to `end`. `source` is its JSON value or text, for its `id`. */
  add(result: Reading | PuzzleError, line: number, end: number = line, source?: unknown): void {
    const { heading, outbox } = this;
    const isBad = result instanceof PuzzleError;
    const record = isBad ? result : attempt(() => recordOf(result, heading, line, outbox.count === 0));
    const isEcho = !(record instanceof PuzzleError) && echoes(record, outbox.previous, heading);
    if (!isEcho) this.settleTitles(!isBad && formatOf(result.format).isBlock);
    if (record instanceof PuzzleError) outbox.fail(this.withTitleNamed(record, line), line, source);
    else if (isEcho) outbox.previous = undefined;
    else outbox.add(withWarnings(record, heading.unread(record, 'rule-mentioned', end)));
    heading.clear(record instanceof PuzzleError || this.isAfterBlock, isEcho ? 0 : end);
  }

  /** A plain Sudoku line unread, if `add` would have nothing to do. A full grid may answer the one before. */
  deferred(text: string, line: number): DeferredRecord | undefined {
    const { count, seems } = this.outbox;
    const isRoutine = isPlainLine(text) && count > 0 && !seems && this.heading.isSilent && /[.0]/.test(text);
    return isRoutine ? new DeferredRecord(text, line) : undefined;
  }

  /** The records of a wrapped text. */
  addInner(records: readonly InputRecord[], line: number, outer: Wrapper): void {
    for (const inner of records) {
      if ('error' in inner) this.add(new PuzzleError(inner.error, inner), line, line, outer.beside ?? inner);
      else this.add(inWrapper({ ...inner, warnings: inner.codedWarnings }, outer), line, line, outer.beside);
    }
  }

  /** What stands below the last puzzle is its footer, or was meant to be read. */
  end(): InputRecord[] {
    const { heading, outbox } = this;
    const { count, last, previous } = outbox;
    const { header, titles } = heading;
    // A mail program may break a long ID or address, and what is left of it can still be a puzzle.
    const mayBeTail = titles[0]?.afterBlank === false && /^[a-z\d_,/%-]+$/.test(titles[0].text.trim());
    const isOrphan = header && (count === 0 || heading.statesRules);
    if (isOrphan) outbox.fail(readingError('header-without-puzzle'), header.number);
    else if (count > 1 || previous?.format === 'json') this.settleTitles();
    else if (count === 0 && titles.length > FEW) this.refuse(titles);
    else if (count === 0 || (mayBeTail && !this.isAfterBlock)) this.refuse(titles.slice(0, 1));
    if (last) withWarnings(last, heading.unread(last, 'rule-below-puzzle', Infinity));
    return outbox.end(heading.hasComments);
  }

  private get isAfterBlock(): boolean {
    return this.outbox.previous !== undefined && formatOf(this.outbox.previous.format).isBlock === true;
  }

  /** Rows that would be square with one more may have lost it as a title. */
  private withTitleNamed(error: PuzzleError, line: number): PuzzleError {
    const title = this.heading.titles.at(-1);
    const { height, width } = error.facts as { height: number; width: number };
    if (error.code !== 'not-square' || height !== width - 1 || title?.number !== line - 1) return error;
    const text = unwrapped(title.text).replaceAll('\t', ' ');
    return readingError('not-square', { height, width, title: [title.number, text] });
  }

  /** Between puzzles of one line each, prose is a bad record unless it is set off or worded like a title. */
  private settleTitles(isBeforeBlock?: boolean): void {
    const { titles } = this.heading;
    if (titles.length === 0 || this.outbox.seems) return;
    if (this.outbox.count === 0) this.titleWord = firstWord(titles[titles.length - 1].text);
    else if (!this.isAfterBlock && !isBeforeBlock) {
      const others = titles.filter(({ text }) => firstWord(text) !== this.titleWord);
      this.refuse(others.filter(({ afterBlank }) => this.outbox.previous?.format === 'json' || !afterBlank));
    }
  }

  private refuse(lines: readonly Title[]): void {
    if (lines.length > FEW && (!this.outbox.previous || this.isAfterBlock)) this.outbox.seems ??= 'words';
    for (const { text, number } of lines) this.outbox.fail(notAPuzzle(text), number);
    this.heading.titles = this.heading.titles.filter((title) => !lines.includes(title));
  }
}
