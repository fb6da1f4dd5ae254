// What is said of a line, or of a whole file, that holds no puzzle.
import type { PuzzleError } from '../../data/errors.ts';
import { type FileKind, readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { causeOf, type ErrorRecord, errorRecord, type InputRecord, type PuzzleRecord } from '../records.ts';

/** After so many, the file is given up. */
const MOST_KEPT = 1000;
/** So few bad lines in a row are bad records, and no file of another kind. */
export const FEW: number = 10;
const NO_RECORD = ['not-a-list', 'text-after-bracket', 'unknown-text'];
const MOST_TITLE_DIGITS = 40;
const CELL_ASSIGNED = /^\W*(?:r\d+c\d+\s*[=_]|\w+[([]\d+(?:, ?|\]\[)\d+[)\]] ?= ?\d)/i;
const SHORT_LINK = /^https?:\/\/(?:tinyurl\.com|bit\.ly|git\.io|t\.co|sudokupad\.app|f-puzzles\.com\/\?id=)/i;

const SIGNS = [
  ['html', /^\s*<(?:!doctype html|html|body|table|div)\b/i],
  ['xml', /^\s*<[?!a-z][^:@>]*(?:$|[>=])/i],
  ['code', /^(?:#!\/|#include\b|import [\w{"]|from \S+ import |(?:package|using) [\w. ]+;|package main$)/],
  ['code', /^(?:(?:def|function) \w+\(|:- |include ")/],
] as const;
/** The first bytes of files that are no text. */
const MAGIC = [
  ['archive', /^PK\p{Cc}/u],
  ['pdf', /^%PDF-/],
  ['picture', /^(?:.PNG$|GIF8[79]a|.{4,8}(?:JFIF|Exif))/u],
  ['unknown', /\0/],
] as const;

export function notAPuzzle(line: string): PuzzleError {
  const text = unwrapped(line).slice(0, 200);
  if (/^\d[.,]\d+E\+\d\d/i.test(text)) return readingError('rounded-by-spreadsheet', { text });
  if (SHORT_LINK.test(text)) return readingError('short-link', { text });
  return readingError(/^https?:/i.test(text) ? 'address-without-puzzle' : 'unknown-text', { text });
}

/** Prose that is rather the wreck of a record than a title. */
export function proseError(line: string): PuzzleError | undefined {
  const text = line.trim();
  if (/":.*[\]}]$/.test(text.slice(-200))) return readingError('json-without-start', { text });
  if (CELL_ASSIGNED.test(text)) return readingError('givens-by-cell');
  return text.replace(/https?:\S+|\D/g, '').length > MOST_TITLE_DIGITS ? notAPuzzle(text) : undefined;
}

/** Whether an error goes on with a run of lines that are each a bad record, so that the file is one of puzzles. */
function continuesRecords({ line, code = '' }: ErrorRecord, at: number, [first]: ErrorRecord[]): boolean {
  return at === 0 ? code !== 'size-missing' : line === first.line + at && !NO_RECORD.includes(code);
}

/** A file with no puzzle gets one error, not one for each line. So until a record is recognised, errors wait. */
export class Outbox {
  /** What the file has shown itself to be. */
  seems: FileKind | undefined;
  isGivenUp = false;
  /** Errors count too. */
  count = 0;
  last: PuzzleRecord | undefined;
  /** The last puzzle, unless its solution has followed it. */
  previous: PuzzleRecord | undefined;
  private isOpen = false;
  private readonly records: InputRecord[] = [];
  /** The errors from before it was open. */
  private readonly early: ErrorRecord[] = [];
  private isJson = false;
  private faults = 0;

  /** Learns what the file is, and gives it up if the rest of it need not be looked at. */
  notice(line: string, number: number): void {
    // After a puzzle, only a program can still show itself, by a keyword in lower case.
    const mayTell = !this.isOpen || line[0] >= 'a';
    if (mayTell) this.seems ??= SIGNS.find(([, sign]) => sign.test(line.slice(0, 200)))?.[0];
    const kind = number === 1 && MAGIC.find(([, magic]) => magic.test(line))?.[0];
    if (!kind && !line.startsWith('p cnf ')) return;
    this.fail(kind ? readingError('binary-file', { kind }) : readingError('dimacs-not-read'), number);
    this.isGivenUp = true;
  }

  /** Even a bad record of a known format shows that this is a file of puzzles, unless it has shown otherwise. */
  recognise(): void {
    this.isOpen ||= !this.isGivenUp && !this.seems;
  }

  add(record: PuzzleRecord): void {
    this.isOpen ||= !this.isGivenUp;
    this.records.push(record);
    this.last = this.previous = record;
    this.count++;
  }

  fail(error: PuzzleError, line: number, source?: unknown): void {
    const record = errorRecord(error, line, source);
    if ('id' in record || 'size' in Object(source) || error.code.includes('-too-')) this.recognise();
    if (this.count++ === 0) this.isJson = source !== undefined;
    if (!this.isOpen && !this.isGivenUp) this.isGivenUp = this.early.push(record) === MOST_KEPT;
    const { seems } = this;
    if (seems !== 'code' && seems !== 'words') this.records.push(record);
    else if (this.faults++ === 0) {
      // The other lines of a program or an article are no records, so the first fault stands for all.
      const forAll = readingError('partly-read-file', { seems, cause: causeOf(record) });
      this.records.push(errorRecord(forAll, record.line));
    }
  }

  /** All that may come out, but for the last `held`. */
  take(held: number = 0): InputRecord[] {
    return this.isOpen ? this.records.splice(0, this.records.length - held) : [];
  }

  end(hasComments: boolean): InputRecord[] {
    if (this.isOpen) return this.take();
    const errors = this.early;
    if (!this.seems && !errors[0]) return [errorRecord(readingError('empty-input', { hasComments }), 1)];
    if (!this.seems && errors.length <= FEW && errors.every(continuesRecords)) return errors;
    const fault = errors.find(({ code }, at) => code !== 'unknown-text' && (this.seems || at === 0));
    if (fault?.code === 'unreadable-file') return [fault];
    const seems = this.seems ?? (!fault ? 'words' : this.isJson ? 'json' : 'numbers');
    const facts = { seems, cause: fault && causeOf(fault), givenUpAt: errors[MOST_KEPT - 1]?.line };
    return [errorRecord(readingError('unreadable-file', facts), (fault ?? errors[0])?.line ?? 1)];
  }
}
