// A file that holds no puzzle gets one error, not one for each of its lines. So until a record is recognised,
// errors wait.
import type { PuzzleError } from '../../data/errors.ts';
import { type FileKind, readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { identityOf } from '../input/json.ts';
import { addressError } from '../peel/address.ts';
import type { ErrorRecord } from '../records.ts';

const MOST_KEPT = 1000;
/** So few bad lines in a row are bad records, and no file of another kind. */
const FEW = 10;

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

export function kindShownBy(line: string): FileKind | undefined {
  return SIGNS.find(([, sign]) => sign.test(line.slice(0, 200)))?.[0];
}

/** Why the rest of the file need not be looked at. */
export function fileRefusal(line: string, isFirst: boolean): PuzzleError | undefined {
  if (line.startsWith('p cnf ')) return readingError('dimacs-not-read');
  const kind = isFirst && MAGIC.find(([, magic]) => magic.test(line))?.[0];
  return kind ? readingError('binary-file', { kind }) : undefined;
}

export function notAPuzzle(line: string): PuzzleError {
  const text = unwrapped(line).slice(0, 200);
  if (/^\d[.,]\d+E\+\d\d/i.test(text)) return readingError('rounded-by-spreadsheet', { text });
  return /^https?:/i.test(text) ? addressError(text) : readingError('not-a-puzzle', { text });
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
  private kept: ErrorRecord[] = [];
  private count = 0;
  private isJson = false;

  add(record: ErrorRecord, isJson: boolean): void {
    if (this.count === 0) this.isJson = isJson;
    if (this.count++ <= MOST_KEPT) this.kept.push(record);
  }

  /** Each as a record of its own. */
  release(): ErrorRecord[] {
    const { kept, count } = this;
    [this.kept, this.count] = [[], 0];
    if (count <= kept.length) return kept;
    return kept.with(
      -1,
      errorRecord(readingError('more-faults', { count: count - MOST_KEPT }), kept[MOST_KEPT].line),
    );
  }

  /** For a file that has ended with nothing recognised. */
  summary(): ErrorRecord[] {
    const faults = this.release();
    const [first] = faults;
    const areRecords = faults.length <= FEW && faults.every(({ line }, at) => line === first.line + at);
    if (!this.seems && areRecords) return first ? faults : [errorRecord(readingError('empty-input'), 1)];
    const fault = faults.find(({ code }) => code !== 'not-a-puzzle');
    const seems = this.seems ?? (first !== fault ? 'words' : this.isJson ? 'json' : 'numbers');
    const cause =
      fault && seems !== 'words'
        ? { code: fault.code ?? '', facts: fault.facts ?? {}, text: fault.error }
        : undefined;
    return [
      errorRecord(readingError('unreadable-file', { seems, cause }), (cause ? fault : first)?.line ?? 1),
    ];
  }
}
