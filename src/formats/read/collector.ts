// Keeps the records read so far, and decides what the prose between them was: titles, or bad records.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import { unwrapped } from '../input/characters.ts';
import { formatOf } from '../list.ts';
import { attempt, type NumberedLine, type Reading, type Setting } from '../reading.ts';
import type { InputRecord, PuzzleRecord } from '../records.ts';
import { DeferredRecord } from './deferred.ts';
import { errorRecord, notAPuzzle, WaitingFaults } from './faults.ts';
import { isAnswerTo, recordOf, withWarnings } from './finish.ts';
import { Heading, type Title } from './heading.ts';

const MOST_TITLES = 100;

function firstWord(text: string): string {
  return /^\P{L}*(\p{L}*)/u.exec(text)?.[1].toLowerCase() ?? '';
}

export class Collector {
  readonly heading: Heading;
  readonly faults: WaitingFaults = new WaitingFaults();
  private records: InputRecord[] = [];
  /** Errors count too. */
  private count = 0;
  private previous: PuzzleRecord | undefined;
  private titleWord: string | undefined;

  constructor(options: Setting) {
    this.heading = new Heading(options);
  }

  /** A block that only prose has followed waits, since that may turn out to be its footer. */
  take(): InputRecord[] {
    const waits =
      this.heading.titles.length > 0 && this.isAfterBlock && this.records.at(-1) === this.previous;
    return this.records.splice(0, this.records.length - Number(waits));
  }

  /** Whoever has fallen silent may be waiting for an error too. */
  pause(): InputRecord[] {
    if (this.count > 0) this.recognise();
    return this.records.splice(0);
  }

  /** Even a bad record of a known format shows that this is a file of puzzles, unless it has shown otherwise. */
  recognise(isSound: boolean = false): void {
    const { faults } = this;
    if (faults.isOver || faults.isGivenUp || (faults.seems && !isSound)) return;
    faults.isOver = true;
    this.records.push(...faults.kept);
  }

  addProse(title: Title): void {
    if (this.heading.titles.length === MOST_TITLES) this.refuse(this.heading.titles.splice(0));
    this.heading.addTitle(title, this.isAfterBlock);
  }

  /** `source` is the record's JSON value or text, for its `id`. */
  add(result: Reading | PuzzleError, line: number, source?: unknown): void {
    const record = result instanceof PuzzleError ? result : attempt(() => this.finish(result, line));
    if (record instanceof PuzzleError || !this.isAnswer(record)) {
      this.settleTitles(result instanceof PuzzleError ? undefined : result.format);
      if (record instanceof PuzzleError) this.fail(this.withTitleNamed(record, line), line, source);
      else this.push(record);
    } else this.previous = undefined;
    this.heading.clear(record instanceof PuzzleError || this.isAfterBlock);
  }

  /** Takes a plain Sudoku line unread, if `add` would have nothing to do. A full grid may answer the one before. */
  defers(cells: string, line: number): boolean {
    if (!this.heading.isSilent || !(cells.includes('.') || cells.includes('0'))) return false;
    this.push(new DeferredRecord(cells, line));
    return true;
  }

  /** The records of a wrapped text. `beside` has the keys of the JSON around that. */
  addInner(records: readonly InputRecord[], line: number, beside?: object): void {
    for (const record of records) {
      if ('error' in record) this.add(new PuzzleError(record.error, record), line, beside ?? record);
      else this.add({ ...record, warnings: record.codedWarnings, beside }, line, beside);
    }
  }

  end(): InputRecord[] {
    const { previous, count, heading } = this;
    const { header, titles, statesRules } = heading;
    const mentions =
      previous && (titles.length > 0 || this.faults.seems) ? heading.unapplied(previous.puzzle) : [];
    // A mail program may break a long ID or address, and what is left of it can still be a puzzle.
    const mayBeTail = titles[0]?.afterBlank === false && /^[a-z\d_,/%-]+$/.test(titles[0].text.trim());
    if (header && (count === 0 || statesRules))
      this.fail(readingError('header-without-puzzle'), header.number);
    else if (previous && this.isAfterBlock) withWarnings(previous, mentions);
    else if (mentions[0] && (count === 1 || this.faults.seems)) {
      const line = titles[0]?.number ?? previous?.line;
      this.fail(readingError('rule-below-puzzle', mentions[0].facts as never), line);
    } else if (count > 1 || previous?.format === 'json') this.settleTitles(undefined);
    else if (count === 0 || mayBeTail) this.refuse(titles.slice(0, 1));
    return this.faults.isOver ? this.records.splice(0) : this.faults.summary();
  }

  private get isAfterBlock(): boolean {
    return this.previous !== undefined && formatOf(this.previous.format).isBlock === true;
  }

  private finish(found: Reading, line: number): PuzzleRecord {
    const record = recordOf(found, this.heading.setting, line);
    return withWarnings(record, this.heading.warningsFor(record, this.count === 0));
  }

  private isAnswer({ puzzle, format }: PuzzleRecord): boolean {
    const { previous, heading } = this;
    if (!previous || format === 'json' || heading.header || heading.setting.wantsGrid) return false;
    // An old pzprv3 file ends in its own address.
    if (previous.format === 'pzprv3' && format === 'puzzlink')
      return JSON.stringify(puzzle) === JSON.stringify(previous.puzzle);
    const isBare = format === previous.format && (format === 'sudoku' || format === 'sdk');
    const isAnnounced = heading.titles.some(({ text }) => ANSWER_NAMES.test(text));
    return (isBare || isAnnounced) && isAnswerTo(puzzle, previous.puzzle);
  }

  /** Rows that would be square with one more may have lost it as a title. */
  private withTitleNamed(error: PuzzleError, line: number): PuzzleError {
    const title = this.heading.titles.at(-1);
    const { height, width } = error.facts as { height: number; width: number };
    if (error.code !== 'not-square' || height !== width - 1 || title?.number !== line - 1) return error;
    return readingError('not-square', { height, width, title: [title.number, unwrapped(title.text)] });
  }

  /** Between puzzles of one line each, prose is a bad record unless it is set off or worded like a title. */
  private settleTitles(next: string | undefined): void {
    const { titles } = this.heading;
    if (titles.length === 0 || this.faults.seems) return;
    if (this.count === 0) this.titleWord = firstWord(titles[titles.length - 1].text);
    else if (!this.isAfterBlock && !(next && formatOf(next).isBlock)) {
      const isJson = this.previous?.format === 'json';
      const others = titles.filter(({ text }) => firstWord(text) !== this.titleWord);
      this.refuse(others.filter(({ afterBlank }) => isJson || !afterBlank));
    }
  }

  private refuse(lines: readonly NumberedLine[]): void {
    for (const { text, number } of lines) this.fail(notAPuzzle(text), number);
  }

  private push(record: PuzzleRecord): void {
    this.recognise(true);
    if (this.faults.isOver) this.records.push(record);
    this.previous = record;
    this.count++;
  }

  private fail(error: PuzzleError, line: number, source?: unknown): void {
    const record = errorRecord(error, line, source);
    const isRecord = 'id' in record || 'size' in Object(source) || error.code.includes('-too-');
    if (isRecord) this.recognise();
    if (this.faults.isOver) this.records.push(record);
    else this.faults.add(record, source !== undefined);
    this.count++;
  }
}
