// A file that holds no puzzle gets one error, not one for each of its lines. So until a record is recognised,
// errors wait.
import type { PuzzleError } from '../../data/errors.ts';
import { type FileKind, readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { identityOf } from '../input/json.ts';
import type { ErrorRecord } from '../records.ts';
import { addressError } from '../text/address.ts';

/** After so many, the file is given up. */
const MOST_KEPT = 1000;
/** So few bad lines in a row are bad records, and no file of another kind. */
const FEW = 10;
const MOST_TITLE_DIGITS = 40;

const SIGNS: [FileKind, RegExp][] = [
  ['html', /^\s*<(?:!doctype html|html|body|table|div)\b/i],
  ['xml', /^\s*<[?!a-z][^:@>]*(?:$|[>=])/i],
  [
    'code',
    /^(?:#!\/|#include\b|import [\w{"]|from \S+ import |package \w|using \w|def \w+\(|function \w+\(|:- |include ")/,
  ],
];
/** The first bytes of files that are no text. */
const MAGIC = [
  ['archive', /^PK\p{Cc}/u],
  ['pdf', /^%PDF-/],
  ['picture', /^(?:.PNG$|GIF8[79]a|.{4,8}(?:JFIF|Exif))/u],
  ['unknown', /\0/],
] as const;

/** Why the rest of the file need not be looked at. */
export function fileRefusal(line: string, isFirst: boolean): PuzzleError | undefined {
  if (line.startsWith('p cnf ')) return readingError('dimacs-not-read');
  const kind = isFirst && MAGIC.find(([, magic]) => magic.test(line))?.[0];
  return kind ? readingError('binary-file', { kind }) : undefined;
}

export function notAPuzzle(line: string): PuzzleError {
  const text = unwrapped(line).slice(0, 200);
  if (/^\d[.,]\d+E\+\d\d/i.test(text)) return readingError('rounded-by-spreadsheet', { text });
  return /^https?:/i.test(text) ? addressError(text) : readingError('unknown-text', { text });
}

/** Prose that is rather the wreck of a record than a title. */
export function proseError(line: string): PuzzleError | undefined {
  const text = line.trim();
  if (/":.*[\]}]$/.test(text.slice(-200))) return readingError('json-without-start', { text });
  if (/^\W*r\d+c\d+\s*[=_]/i.test(text)) return readingError('givens-by-cell');
  return text.replace(/https?:\S+|\D/g, '').length > MOST_TITLE_DIGITS ? notAPuzzle(text) : undefined;
}

/** `source` is the record's JSON value or text, for its `id`. */
export function errorRecord(
  { message, code, facts }: PuzzleError,
  line: number,
  source?: unknown,
): ErrorRecord {
  const { line: own, ...rest } = facts as { line?: number };
  return { error: message, line: own || line, code, facts: rest, ...identityOf(source) };
}

export class WaitingFaults {
  /** What the file has shown itself to be. */
  seems: FileKind | undefined;
  /** A record has been recognised, so errors come out at once. */
  isOver: boolean = false;
  isGivenUp: boolean = false;
  readonly kept: ErrorRecord[] = [];
  private isJson = false;

  notice(line: string): FileKind | undefined {
    if (!this.isOver) this.seems ??= SIGNS.find(([, sign]) => sign.test(line.slice(0, 200)))?.[0];
    return this.seems;
  }

  add(record: ErrorRecord, isJson: boolean): void {
    if (this.kept.length === 0) this.isJson = isJson;
    this.isGivenUp ||= this.kept.push(record) >= MOST_KEPT;
  }

  /** For a file that has ended with nothing recognised. */
  summary(): ErrorRecord[] {
    const { kept } = this;
    const areRecords = kept.length <= FEW && kept.every(({ line }, at) => line === kept[0].line + at);
    if (!this.seems && areRecords)
      return kept.length > 0 ? kept : [errorRecord(readingError('empty-input'), 1)];
    const fault = kept.find(({ code }) => code !== 'unknown-text');
    const seems = this.seems ?? (fault !== kept[0] ? 'words' : this.isJson ? 'json' : 'numbers');
    const shown = seems === 'words' ? undefined : fault;
    const cause = shown && { code: shown.code ?? '', facts: shown.facts ?? {}, text: shown.error };
    const error = readingError('unreadable-file', { seems, cause, givenUpAt: kept[MOST_KEPT - 1]?.line });
    return [errorRecord(error, (shown ?? kept[0])?.line ?? 1)];
  }
}
