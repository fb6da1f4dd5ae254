// Files that announce themselves in their first line, and run on for as many lines as they need.
import type { PuzzleError } from '../../data/errors.ts';
import { PZPR_START, readPzprFile } from '../pzpr/file.ts';
import { attempt, MAX_RECORD_LENGTH, type NumberedLine, type Reading, tooLong } from '../records.ts';
import { readSave, SAVE_FIELD, SAVE_START } from '../tatham/save.ts';
import { isComment } from '../text/prose.ts';

/** A pzprv3 file's kind, genre and size; blank lines among these do not end it. */
const PZPR_HEAD_LINES = 4;

export class SavedGame {
  readonly line: number;
  private readonly isTatham: boolean;
  private lines: NumberedLine[] = [];
  private length = 0;
  private isDoubleSpaced = false;

  private constructor(first: NumberedLine) {
    this.line = first.number;
    this.isTatham = SAVE_START.test(first.text);
    this.keep(first);
  }

  static startingAt(line: NumberedLine): SavedGame | undefined {
    return SAVE_START.test(line.text) || PZPR_START.test(line.text) ? new SavedGame(line) : undefined;
  }

  /** Returns false for the first line that is not part of the file. */
  accept(line: NumberedLine): boolean {
    const { text } = line;
    // Slashes stand for line breaks, so the one line is the whole file.
    if (!this.isTatham && this.lines[0]?.text.includes('/')) return false;
    if (isComment(text, {})) return true;
    if (text.trim() === '') {
      this.isDoubleSpaced ||= this.lines.length < PZPR_HEAD_LINES;
      return this.isTatham || this.isDoubleSpaced;
    }
    if (SAVE_START.test(text) || PZPR_START.test(text) || (this.isTatham && !SAVE_FIELD.test(text)))
      return false;
    this.keep(line);
    return true;
  }

  read(): Reading | PuzzleError {
    if (this.length > MAX_RECORD_LENGTH) return tooLong();
    return attempt(() => (this.isTatham ? readSave : readPzprFile)(this.lines));
  }

  private keep(line: NumberedLine): void {
    this.length += line.text.length;
    if (this.length <= MAX_RECORD_LENGTH) this.lines.push(line);
  }
}
