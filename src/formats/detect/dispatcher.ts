// Sends each line to whatever it can be part of: an open bracket or saved game, the heading of the next
// puzzle, a puzzle of one line, or a block of typed rows.
import { PuzzleError } from '../../data/errors.ts';
import { printable } from '../../data/symbols.ts';
import { quoted } from '../../language/en/names.ts';
import { bracketStart } from '../input/brackets.ts';
import { plainText } from '../input/characters.ts';
import { LineSplitter } from '../input/lines.ts';
import { type Context, type InputRecord, type Reading, tooLong } from '../records.ts';
import { QQWING_REMARK } from '../sudoku/line.ts';
import { dirtyRow } from '../text/dirty-row.ts';
import { readHeader } from '../text/header.ts';
import { hasSideLabel, isStrayLabel } from '../text/labels.ts';
import { isComment, listAfterName } from '../text/prose.ts';
import { classifyLine, lineOfKind } from '../text/typed-line.ts';
import { unslashed } from '../text/whole-line.ts';
import { BracketedInput } from './bracketed.ts';
import { Collector } from './collector.ts';
import { findOneLinePuzzle } from './one-line.ts';
import { SavedGame } from './saved-game.ts';
import { LineWindow } from './window.ts';

/** The start of a ZIP (which spreadsheets are), PDF or PNG file, or a zero byte. */
const NOT_TEXT = /^(?:PK\p{Cc}|%PDF-|.PNG$)|\0/u;
/** Nothing but short numbers, as in most lines of a file of clue lists. */
const PLAIN_LIST = /^\d\d?([ ,])(?:\d\d?\1){2,200}\d\d?$|^\[(?:\d\d?, ?){3,200}\d\d?\]$/;
/** Sections of a `.sdk` file that follow its puzzle. */
const SDK_EXTRAS = /^\[(?:State|PencilMarks|Colou?rs)\]\s*$/i;
/** A JSON value that can hold no puzzle. Among JSON records, it is a bad one and no row of a grid. */
const JSON_SCALAR = /^(?:null|true|false|-?\d{1,15}(?:\.\d{1,2})?|"[^"\d.]{0,15}")$/;
const DEEPEST_EMBEDDING = 4;

export class Dispatcher {
  private readonly splitter = new LineSplitter((text, number, ended) => this.piece(text, number, ended));
  private readonly brackets = new BracketedInput({
    record: (result, line, source) => this.add(result, line, source),
    row: (text, line, listed) => this.typed(text, line, true, listed),
    rowsEnd: () => this.window.flush(),
    embedded: (text, line) => this.embedded(text, line),
  });
  private readonly collector: Collector;
  private readonly window: LineWindow;
  /** How many texts this one is embedded in. */
  private readonly depth: number;
  private savedGame: SavedGame | undefined;
  private lastNumber = 0;
  private afterBlank = false;
  private amongJson = false;
  private skipping: 'section' | 'file' | undefined;

  constructor(context: Context, depth: number = 0) {
    this.depth = depth;
    this.collector = new Collector(context);
    this.window = new LineWindow(this.collector);
  }

  push(chunk: string): InputRecord[] {
    if (this.skipping !== 'file') this.splitter.push(chunk);
    return this.collector.take();
  }

  pause(): InputRecord[] {
    this.window.flushLists();
    return this.collector.take();
  }

  end(): InputRecord[] {
    this.splitter.end();
    this.brackets.end();
    this.closeSavedGame();
    this.window.flush();
    this.collector.end();
    return this.collector.take();
  }

  readAll(text: string): InputRecord[] {
    return this.push(text).concat(this.end());
  }

  private add(result: Reading | PuzzleError, line: number, source?: unknown): void {
    this.window.flushBefore(line);
    this.collector.add(result, line, source);
    this.afterBlank = false;
    this.amongJson = source !== undefined;
  }

  private piece(text: string, number: number, ended: boolean): void {
    const startsLine = number !== this.lastNumber;
    this.lastNumber = number;
    if (this.skipping === 'file' || this.brackets.continues(text, number, startsLine, ended)) return;
    if (text.startsWith('p cnf ')) this.refuseFile('DIMACS is written, but not read', number);
    else if (number === 1 && startsLine && NOT_TEXT.test(text)) {
      this.refuseFile('this is not a text file; from a spreadsheet, save the puzzle as CSV', number);
    } else if (startsLine) this.line(text[0] === '\ufeff' ? text.slice(1) : text, number, ended);
  }

  private refuseFile(cause: string, number: number): void {
    this.skipping = 'file';
    this.add(new PuzzleError(cause), number);
  }

  private line(source: string, number: number, ended: boolean): void {
    if (this.savedGame?.accept({ number, text: plainText(source) })) return;
    this.closeSavedGame();
    if (this.skipping && /^[\dx\s.,*]+$/i.test(source)) return;
    this.skipping = undefined;
    if (ended && this.brackets.takesJsonLine(source, number)) return;
    if (ended && (this.amongJson || source === 'null') && JSON_SCALAR.test(source)) {
      this.add(
        new PuzzleError(`a puzzle is an object with a "size", not ${printable(source)}`),
        number,
        source,
      );
      return;
    }
    if (PLAIN_LIST.test(source)) {
      this.typed(source, number);
      return;
    }
    const text = plainText(source);
    const start = bracketStart(text);
    const isSide =
      start >= 0 && ended && (hasSideLabel(text, false) || (this.window.isInSides && !/^\s*\{/.test(text)));
    if (start >= 0 && !isSide)
      this.brackets.scan(/^\s*[[{]/.test(source) ? source : text.slice(start), number, ended);
    else if (ended) this.text(source, text, number);
    else this.add(tooLong(), number);
  }

  private text(source: string, text: string, number: number): void {
    this.savedGame = SavedGame.startingAt({ number, text });
    if (SDK_EXTRAS.test(text)) this.skipping = 'section';
    if (this.savedGame || this.skipping) this.window.flush();
    else if (QQWING_REMARK.test(text) && !this.window.isInSides && !/[\d.]{81}/.test(text))
      this.window.flush();
    else if (
      !this.takesHeading(source, text, number) &&
      !this.takesOneLine(text, number) &&
      !this.takesDirtyRow(text, number)
    )
      this.typed(text, number);
  }

  private takesDirtyRow(text: string, number: number): boolean {
    if (this.collector.context.rules.symbols || this.window.isInSides) return false;
    const row = dirtyRow(number, text, (width) => this.window.lacksRows(width));
    if (row) this.window.push(row);
    return row !== undefined;
  }

  private takesHeading(source: string, text: string, number: number): boolean {
    const { rules: current } = this.collector.context;
    const rules = /[a-z]/i.test(text) ? readHeader(source) : undefined;
    if (rules) {
      // Among labelled sides, `parks: 1` may come at any point.
      const isNew = rules.kind || Object.keys(rules).some((key) => key in current);
      if (isNew || !this.window.isInSides) this.window.flush();
      this.collector.addHeader({ number, text }, rules);
      return true;
    }
    if (!isComment(text, current)) return false;
    this.collector.addComment(text);
    return true;
  }

  private takesOneLine(text: string, number: number): boolean {
    if (this.window.isInSides && !text.includes('/') && hasSideLabel(text, true)) return false;
    const found = findOneLinePuzzle(text, () => {
      this.window.flushBefore(number);
      return this.collector.context;
    });
    if (found && 'embedded' in found) this.embedded(found.embedded, number);
    else if (found) this.add(found, number);
    return found !== undefined;
  }

  /** A list's item, or an address, may hold a whole text. Its records get the line that holds it. */
  private embedded(text: string, line: number): void {
    this.window.flush();
    if (this.depth >= DEEPEST_EMBEDDING) {
      this.add(new PuzzleError('the puzzle is nested in too many lists, strings or addresses'), line);
      return;
    }
    const records = new Dispatcher(this.collector.context, this.depth + 1).readAll(text);
    for (const record of records) this.collector.addRecord({ ...record, line });
  }

  private typed(text: string, number: number, isList: boolean = false, listed: boolean = false): void {
    const { context } = this.collector;
    const line = classifyLine(number, text, context.rules);
    if (listed) line.listed = true;
    if (!isList && line.kind !== 'prose') this.amongJson = false;
    const rows = this.window.isInSides ? undefined : unslashed(line, context);
    if (rows) this.embedded(rows, number);
    else if (isList && line.kind !== 'row') {
      this.add(new PuzzleError(`${quoted(text.trim())} is not a list of numbers or of puzzles`), number);
    } else if (line.kind === 'prose') this.prose(text, number);
    else this.window.push(line);
    this.afterBlank = line.kind === 'blank' || line.kind === 'spacer';
  }

  private prose(text: string, number: number): void {
    const { isInSides } = this.window;
    const list = isInSides ? undefined : listAfterName(text);
    if (list) this.embedded(list, number);
    else if (isStrayLabel(text, isInSides)) this.window.push(lineOfKind('label', number, text));
    else if (/":.*[\]}]\s*$/.test(text.slice(-200))) {
      this.add(new PuzzleError(`${quoted(text.trim())} is not valid JSON: its start is missing`), number);
    } else if (/^\W*r\d+c\d+\s*=/i.test(text)) {
      this.add(
        new PuzzleError('givens are not read cell by cell: write them as rows, with "." for a blank'),
        number,
      );
    } else if (!isInSides || /^\W*puzzle\b/i.test(text)) {
      this.window.flush();
      this.collector.addProse({ number, text }, this.afterBlank);
    }
  }

  private closeSavedGame(): void {
    if (this.savedGame) this.collector.add(this.savedGame.read(), this.savedGame.line);
    this.savedGame = undefined;
  }
}
