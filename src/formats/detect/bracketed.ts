// What stands in brackets: a JSON puzzle, a list of clues, a row of a grid, or a list of any of these.
import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { quoted } from '../../language/en/names.ts';
import { BracketScanner } from '../input/brackets.ts';
import { plainText } from '../input/characters.ts';
import { countOf, isObject, parseJson, withoutNullFields } from '../json.ts';
import { attempt, MAX_NESTING, type Reading } from '../records.ts';

export interface Outlets {
  /** `source` is the record's JSON value or text, for its `id`. */
  record(result: Reading | PuzzleError, line: number, source?: unknown): void;
  row(text: string, line: number, listed: boolean): void;
  rowsEnd(): void;
  embedded(text: string, line: number): void;
}

export class BracketedInput {
  private readonly outlets: Outlets;
  private readonly scanner: BracketScanner;

  constructor(outlets: Outlets) {
    this.outlets = outlets;
    this.scanner = new BracketScanner({
      item: (text, line, listed) => this.item(text, line, listed),
      fault: (error, line, text) => outlets.record(error, line, text),
      listEnd: () => outlets.rowsEnd(),
    });
  }

  /** Takes the piece if it goes on with an open record. */
  continues(piece: string, number: number, startsLine: boolean, ended: boolean): boolean {
    if (this.scanner.isOpen && startsLine && this.scanner.isCutOffBy(piece)) this.scanner.abandon();
    if (!this.scanner.isOpen) return false;
    this.scan(piece, number, ended);
    return true;
  }

  /** Takes a sound line of a JSON Lines file. Any other needs `scan`, which is slower but finds the fault. */
  takesJsonLine(line: string, number: number): boolean {
    if (line[0] !== '{' || line[line.length - 1] !== '}') return false;
    if (countOf(line, '[') + countOf(line, '{') > MAX_NESTING) return false;
    const value = attempt(() => parseJson(line));
    if (value instanceof PuzzleError) return false;
    this.json(value, number);
    return true;
  }

  scan(piece: string, number: number, ended: boolean): void {
    let rest = piece;
    do {
      rest = this.scanner.feed(rest, number, ended).replace(/^[\s,;)]+/, '');
    } while (/^[[{]/.test(rest));
    if (rest !== '' && !/^(?:#|\/\/)/.test(rest)) {
      this.outlets.record(new PuzzleError(`${quoted(rest)} follows the closing bracket`), number);
    }
  }

  end(): void {
    this.scanner.abandon();
  }

  /** The result of `parse`, saved as JSON, has its puzzles in `puzzles`. */
  private json(value: unknown, line: number): void {
    if (isObject(value) && !('size' in value) && Array.isArray(value.puzzles) && value.puzzles.length > 0) {
      for (const item of value.puzzles) this.json(item, line);
    } else this.outlets.record({ puzzle: withoutNullFields(value) as Puzzle, format: 'json' }, line, value);
  }

  private item(text: string, line: number, listed: boolean): void {
    if (listed && /^[[({]\s*[[({]/.test(text)) this.outlets.embedded(text, line);
    else if (/^[[(]|^\{\s*\d[^:]*$/.test(text)) {
      this.outlets.row(plainText(text.replace(/(?:\/\/|#).*/g, '').replaceAll('\n', ' ')), line, listed);
    } else {
      const value = attempt(() => parseJson(text));
      if (value instanceof PuzzleError) this.outlets.record(value, line, text);
      else if (typeof value !== 'string') this.json(value, line);
      else if (/^[\d.]{1,34}$/.test(value)) this.outlets.row(value, line, listed);
      else this.outlets.embedded(value, line);
    }
  }
}
