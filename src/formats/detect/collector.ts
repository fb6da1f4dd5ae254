// Keeps what has been read so far, and what the lines between puzzles said about the next one.
import { PuzzleError } from '../../data/errors.ts';
import { quoted } from '../../language/en/names.ts';
import { unwrapped } from '../input/characters.ts';
import { identityOf } from '../json.ts';
import type { ReadableFormat } from '../names.ts';
import {
  attempt,
  type Context,
  type InputRecord,
  LineError,
  type NumberedLine,
  type PuzzleRecord,
  type Reading,
  type Rules,
} from '../records.ts';
import { titleWarning } from '../text/header.ts';
import { RowShortError } from '../text/table.ts';
import { finishReading, isAnswerTo } from './finish.ts';

const BLOCK_FORMATS: readonly ReadableFormat[] = [
  'text',
  'csv',
  'sides',
  'sdk',
  'puzzlekit',
  'save',
  'pzprv3',
];
const MOST_TITLES = 100;

interface Prose extends NumberedLine {
  afterBlank: boolean;
}

function firstWord(text: string): string {
  return /^\P{L}*(\p{L}*)/u.exec(text)?.[1].toLowerCase() ?? '';
}

/** A mail program may break a long ID or address, and what is left of it can still be a puzzle. */
function mayBeWrappedTail({ text, afterBlank }: Prose): boolean {
  return !afterBlank && /^[a-z\d_,/%-]+$/.test(text.trim());
}

function notAPuzzle({ text }: NumberedLine): PuzzleError {
  const shown = unwrapped(text);
  if (/^\d[.,]\d+E\+\d\d/i.test(shown)) {
    return new PuzzleError(`a spreadsheet has rounded this puzzle to ${quoted(shown)}: store it as text`);
  }
  if (/^https?:/i.test(shown)) return new PuzzleError(`the address ${quoted(shown)} does not hold a puzzle`);
  return new PuzzleError(`${quoted(shown)} is not a puzzle in any known format`);
}

/** A sheet that is one row short may have lost it as a title. */
function withTitleNamed(error: PuzzleError, title: NumberedLine | undefined, line: number): PuzzleError {
  if (!(error instanceof RowShortError) || !title || title.number !== line - 1) return error;
  const shown = quoted(unwrapped(title.text));
  return new PuzzleError(
    `${error.message}; ${shown} in line ${title.number} was taken for a title, not a row`,
  );
}

export class Collector {
  /** The options, with the rules of the header in force. */
  context: Context;
  private readonly options: Context;
  private records: InputRecord[] = [];
  private count = 0;
  private previous: PuzzleRecord | undefined;
  /** Prose since the last record. What follows tells whether it is a title or a bad record. */
  private prose: Prose[] = [];
  private titleWord: string | undefined;
  private comment = '';
  /** A header that no record has followed yet. */
  private header: NumberedLine | undefined;

  constructor(options: Context) {
    this.options = options;
    this.context = options;
  }

  take(): InputRecord[] {
    const { records } = this;
    this.records = [];
    return records;
  }

  addHeader(line: NumberedLine, rules: Rules): void {
    const before = this.header && !(rules.kind && this.context.rules.kind) ? this.context : this.options;
    this.context = { ...this.options, rules: { ...before.rules, ...rules } };
    this.header = line;
  }

  addComment(text: string): void {
    if (this.comment.length < 1000) this.comment += ` ${text}`;
  }

  addProse(line: NumberedLine, afterBlank: boolean): void {
    // A new title ends the reach of a header that has had its puzzle.
    if (!this.header && (afterBlank || this.isAfterBlock())) this.context = this.options;
    if (this.prose.length === MOST_TITLES) this.refuseProse(this.prose.splice(0));
    this.prose.push({ ...line, afterBlank: afterBlank || (this.prose.at(-1)?.afterBlank ?? false) });
  }

  /** `source` is the record's JSON value or text, for its `id`. */
  add(result: Reading | PuzzleError, line: number, source?: unknown): void {
    const record = result instanceof PuzzleError ? result : attempt(() => this.finish(result, line));
    if (record instanceof PuzzleError) {
      this.settleProse(result instanceof PuzzleError ? undefined : result.format);
      this.fail(withTitleNamed(record, this.prose.at(-1), line), line, source);
    } else if (this.isAnswer(record)) this.previous = undefined;
    else {
      this.settleProse(record.format);
      this.records.push(record);
      this.previous = record;
      this.count++;
    }
    if (this.prose.length > 0) this.prose = [];
    const endsSizedHeader = record instanceof PuzzleError || this.isAfterBlock();
    if (this.header && this.context.rules.size && endsSizedHeader) this.context = this.options;
    this.comment = '';
    this.header = undefined;
  }

  /** A record from a nested text, which is finished already. */
  addRecord(record: InputRecord): void {
    this.settleProse(undefined);
    this.prose = [];
    this.header = undefined;
    this.previous = undefined;
    this.records.push(record);
    this.count++;
  }

  end(): void {
    if (this.header && (this.count === 0 || this.hasHeaderRules())) {
      this.fail(
        new PuzzleError('no puzzle follows this header: it belongs above its puzzle'),
        this.header.number,
      );
    } else if (this.count === 0) this.refuseProse(this.prose.slice(0, 1));
    else if (this.count > 1 || this.previous?.format === 'json') this.settleProse(undefined);
    else if (!this.isAfterBlock()) this.refuseProse(this.prose.slice(0, 1).filter(mayBeWrappedTail));
    if (this.count === 0) this.fail(new PuzzleError('the input is empty: it holds no puzzle'), 1);
  }

  private finish(reading: Reading, line: number): PuzzleRecord {
    const { size } = this.context.rules;
    if (this.header && size && size !== reading.puzzle.size && BLOCK_FORMATS.includes(reading.format)) {
      const found = reading.puzzle.size;
      throw new PuzzleError(
        `the puzzle is ${found}×${found}, but line ${this.header.number} says ${size}×${size}`,
      );
    }
    const record = finishReading(reading, line, this.context);
    const doubts = this.headingWarnings(record);
    return doubts.length > 0 ? { ...record, warnings: [...record.warnings, ...doubts] } : record;
  }

  private headingWarnings({ puzzle, format }: PuzzleRecord): string[] {
    const warnings: string[] = [];
    if (!this.header && format !== 'json' && this.hasHeaderRules()) {
      warnings.push('the rules in a header line were also applied to later puzzles');
    }
    if (this.prose.length === 0 && this.comment === '') return warnings;
    if (format === 'json' && this.count === 0 && this.prose.length > 0) {
      warnings.push(`line ${this.prose[0].number} is not JSON, and was passed over as a title`);
    }
    const mention = titleWarning([this.comment, ...this.prose.map(({ text }) => text)].join(' '), puzzle);
    return mention ? [...warnings, mention] : warnings;
  }

  private isAnswer({ puzzle, format }: PuzzleRecord): boolean {
    const { previous } = this;
    if (!previous || format === 'json' || this.header || this.options.wantsGrid) return false;
    const isBare = format === previous.format && (format === 'sudoku' || format === 'sdk');
    const isAnnounced = this.prose.some(({ text }) => /solution|solved|answer/i.test(text));
    return (isBare || isAnnounced) && isAnswerTo(puzzle, previous.puzzle);
  }

  private hasHeaderRules(): boolean {
    if (this.context === this.options) return false;
    return Object.keys(this.context.rules).some(
      (key) => key !== 'kind' && key !== 'size' && !(key in this.options.rules),
    );
  }

  private isAfterBlock(): boolean {
    return this.previous !== undefined && BLOCK_FORMATS.includes(this.previous.format);
  }

  /** Between puzzles of one line each, prose is a bad record unless it is set off or worded like a title. */
  private settleProse(next: ReadableFormat | undefined): void {
    if (this.prose.length === 0) return;
    if (this.count === 0) this.titleWord = firstWord(this.prose[this.prose.length - 1].text);
    else if (!this.isAfterBlock() && !(next && BLOCK_FORMATS.includes(next))) {
      const isJson = this.previous?.format === 'json';
      this.refuseProse(
        this.prose.filter((line) => firstWord(line.text) !== this.titleWord && (isJson || !line.afterBlank)),
      );
    }
  }

  private refuseProse(lines: readonly NumberedLine[]): void {
    for (const line of lines) this.fail(notAPuzzle(line), line.number);
  }

  private fail(error: PuzzleError, line: number, source?: unknown): void {
    const at = (error instanceof LineError && error.line) || line;
    this.records.push({ error: error.message, line: at, ...identityOf(source) });
    this.count++;
  }
}
