// Reads any mix of formats from a stream of text. Each line is sent to whatever it can be part of:
// an open bracket or saved game, a puzzle of one line, the heading of the next puzzle, or a typed block.
import { CLUE_ORDERS } from '../model/clue-order.ts';
import { PuzzleError } from '../model/errors.ts';
import { listInWords, quoted } from '../model/names.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { Collector } from './collector.ts';
import { BracketScanner, bracketStart } from './input/brackets.ts';
import { plainText, unwrapped } from './input/characters.ts';
import { LineSplitter } from './input/lines.ts';
import { isObject, parseJson, withoutNullFields } from './json.ts';
import { formatNamed } from './names.ts';
import { findOneLinePuzzle } from './one-line.ts';
import {
  attempt,
  type Context,
  type InputRecord,
  MAX_NESTING,
  type ReadOptions,
  tooLong,
} from './records.ts';
import { SavedGame } from './saved-game.ts';
import { QQWING_REMARK } from './sudoku/line.ts';
import { parseSymbols } from './symbols.ts';
import { readHeader } from './text/header.ts';
import { classifyLine } from './text/typed-line.ts';
import { LineWindow } from './text/window.ts';

const COMMENT = /^[\s"]*(?:#(?![\s\d.,;_-]+#\s*$)|\/\/(?![\d/]*\d[\d/]*(?:,|\s*$))|```|sep=.[\s,;"]*$)/i;
const NOT_TEXT = /^(?:PK\p{Cc}|%PDF-|.PNG$)|\0/u;
/** Such a line is too short to nest too deep, so it needs no scanning. */
const NUMBERS_ONLY = /^\[?[\d ,]*\d\]?$/;

function contextOf({ format, order, symbols }: ReadOptions): Context {
  const name = format === undefined ? undefined : formatNamed(format);
  if (name === 'dimacs') throw new PuzzleError('DIMACS is written, but not read');
  if (order !== undefined && !CLUE_ORDERS.includes(order)) {
    throw new PuzzleError(`the order is ${quoted(order)}, but must be ${listInWords(CLUE_ORDERS, 'or')}`);
  }
  if (order && name !== order && CLUE_ORDERS.some((other) => other === name)) {
    throw new PuzzleError(`the format ${name} and the order ${order} contradict each other`);
  }
  return { format: name, order, rules: symbols === undefined ? {} : { symbols: parseSymbols(symbols) } };
}

function isShallow(json: string): boolean {
  let opened = 0;
  for (const bracket of '[{') {
    for (let at = json.indexOf(bracket); at >= 0 && opened <= MAX_NESTING; at = json.indexOf(bracket, at + 1))
      opened++;
  }
  return opened <= MAX_NESTING;
}

class Dispatcher {
  readonly collector: Collector;
  readonly splitter: LineSplitter = new LineSplitter((text, number, ended) =>
    this.piece(text, number, ended),
  );
  private readonly window: LineWindow;
  private readonly scanner: BracketScanner;
  /** How many texts this one is embedded in. */
  private readonly depth: number;
  private savedGame: SavedGame | undefined;
  private lastNumber = 0;
  private afterBlank = false;
  private isBinary = false;

  constructor(context: Context, depth: number) {
    this.depth = depth;
    this.collector = new Collector(context);
    this.window = new LineWindow(this.collector);
    this.scanner = new BracketScanner({
      item: (text, line, listed) => this.bracketed(text, line, listed),
      fault: (error, line, text) => this.add(error, line, text),
      listEnd: () => this.window.flush(),
    });
  }

  end(): InputRecord[] {
    this.splitter.end();
    this.scanner.abandon();
    this.closeSavedGame();
    this.window.flush();
    this.collector.end();
    return this.collector.take();
  }

  private add(...record: Parameters<Collector['add']>): void {
    this.window.flush();
    this.collector.add(...record);
  }

  private piece(source: string, number: number, ended: boolean): void {
    const startsLine = number !== this.lastNumber;
    this.lastNumber = number;
    if (this.isBinary) return;
    if (this.scanner.isOpen && startsLine && this.scanner.isCutOffBy(source)) this.scanner.abandon();
    if (this.scanner.isOpen) this.scan(source, number, ended);
    else if (startsLine) this.line(source.charCodeAt(0) === 0xfeff ? source.slice(1) : source, number, ended);
  }

  private line(source: string, number: number, ended: boolean): void {
    if (this.savedGame?.accept({ number, text: plainText(source) })) return;
    this.closeSavedGame();
    if (ended && this.readJsonLine(source, number)) return;
    if (
      ended &&
      NUMBERS_ONLY.test(source) &&
      source.length > 4 &&
      /[ ,]/.test(source) &&
      source.startsWith('[') === source.endsWith(']')
    ) {
      this.typed(source, number);
      return;
    }
    if (number === 1 && NOT_TEXT.test(source)) {
      this.isBinary = true;
      this.add(
        new PuzzleError('this is not a text file; from a spreadsheet, save the puzzle as CSV'),
        number,
      );
      return;
    }
    const text = plainText(source);
    const start = bracketStart(text);
    if (start >= 0) this.scan(/^\s*[[{]/.test(source) ? source : text.slice(start), number, ended);
    else if (ended) this.text(source, text, number);
    else this.add(tooLong(), number);
  }

  /** Most lines of a JSON Lines file. Any other takes the slow way, which finds what is wrong with it. */
  private readJsonLine(source: string, number: number): boolean {
    if (source[0] !== '{' || source[source.length - 1] !== '}' || !isShallow(source)) return false;
    const value = attempt(() => parseJson(source));
    if (value instanceof PuzzleError) return false;
    this.json(value, number);
    return true;
  }

  private json(value: unknown, line: number): void {
    if (isObject(value) && !('size' in value) && Array.isArray(value.puzzles) && value.puzzles.length > 0) {
      for (const item of value.puzzles) this.json(item, line);
    } else this.add({ puzzle: withoutNullFields(value) as Puzzle, format: 'json' }, line, value);
  }

  private scan(piece: string, number: number, ended: boolean): void {
    let rest = piece;
    do {
      rest = this.scanner.feed(rest, number, ended).replace(/^[\s,;)]+/, '');
    } while (/^[[{]/.test(rest));
    if (rest !== '' && !COMMENT.test(rest)) {
      this.add(new PuzzleError(`${quoted(rest)} follows the closing bracket`), number);
    }
  }

  private bracketed(source: string, line: number, listed: boolean): void {
    const inner = source.slice(1).trimStart();
    if (/^[[({]/.test(source) && /^[[({]/.test(inner) && listed) this.embedded(source, line);
    else if (/^[[(]/.test(source) || (source[0] === '{' && /^\d[^:]*$/.test(inner))) {
      this.typed(plainText(source.replace(/(?:\/\/|#).*/g, '').replaceAll('\n', ' ')), line, true);
    } else {
      const value = attempt(() => parseJson(source));
      if (value instanceof PuzzleError) this.add(value, line, source);
      else if (typeof value !== 'string') this.json(value, line);
      else if (/^[\d.]{1,34}$/.test(value)) this.typed(value, line);
      else this.embedded(value, line);
    }
  }

  private embedded(text: string, line: number): void {
    this.window.flush();
    if (this.depth >= 4) {
      this.add(new PuzzleError('the puzzle is nested in too many lists, strings or addresses'), line);
      return;
    }
    const inner = new Dispatcher(this.collector.context, this.depth + 1);
    inner.splitter.push(text);
    for (const record of inner.end()) this.collector.addRecord({ ...record, line });
  }

  private text(source: string, text: string, number: number): void {
    this.savedGame = SavedGame.startingAt({ number, text });
    if (this.savedGame) this.window.flush();
    else if (QQWING_REMARK.test(text) && !/[\d.]{81}/.test(text)) this.window.flush();
    else if (!this.readHeading(source, text, number) && !this.readOneLine(text, number))
      this.typed(text, number);
  }

  private readHeading(source: string, text: string, number: number): boolean {
    const rules = /[a-z]/i.test(text) ? readHeader(source) : undefined;
    if (rules) {
      const { rules: current } = this.collector.context;
      // Among labelled sides, `parks: 1` may come at any point.
      if (!this.window.isInSides || rules.kind || Object.keys(rules).some((key) => key in current))
        this.window.flush();
      this.collector.addHeader({ number, text }, rules);
      return true;
    }
    if (!COMMENT.test(text) || this.collector.context.rules.symbols?.includes(text.trimStart()[0]))
      return false;
    this.collector.addComment(text);
    return true;
  }

  private readOneLine(text: string, number: number): boolean {
    const found = attempt(() =>
      findOneLinePuzzle(text.replace(/\s#\s.*/, '').trim(), this.collector.context),
    );
    if (!found) return false;
    if ('embedded' in found) this.embedded(found.embedded, number);
    else this.add(found, number);
    this.afterBlank = false;
    return true;
  }

  private typed(text: string, number: number, isList: boolean = false): void {
    const line = classifyLine(number, text, this.collector.context.rules);
    if (line.kind === 'prose') this.prose(text, number, isList);
    else if (
      line.kind === 'row' &&
      /^[^│]*\S\s*\/\s*\S/.test(line.text.slice(0, 200)) &&
      line.layout !== 'barred'
    ) {
      this.embedded(unwrapped(line.text).replaceAll('/', '\n'), number);
    } else if (isList && line.kind === 'blank') this.add(new PuzzleError('the list is empty'), number);
    else this.window.push(line);
    this.afterBlank = line.kind === 'blank' || line.kind === 'spacer';
  }

  private prose(text: string, number: number, isList: boolean): void {
    // A name may stand before a list, as in `clues: 1 2 …` or `./rush-01 "1 2 …"`.
    const [, listed] =
      /^(?:.{0,60}?(?:[:=]|\S\s+(?=["[])|^\W*\p{L}[\p{L}\d _-]*(?=[,;\t])))[,;\t]?\s*([\d\s,;."'[\]()_-]+)$/u.exec(
        text,
      ) ?? [];
    const count = listed?.match(/\d+|[._-]/g)?.length ?? 0;
    if (this.window.isInSides && (count > 2 || /^\s*\p{L}+:\s*\d{3,}\s*$/u.test(text))) {
      this.window.push({ number, text, kind: 'label', cells: [], layout: 'spaced', bracketed: false });
    } else if (count >= 12) {
      this.window.flush();
      this.window.push(classifyLine(number, listed, this.collector.context.rules));
      this.window.flush();
    } else if (isList || /":|\}\s*$/.test(text)) {
      this.add(
        new PuzzleError(`${quoted(text.trim())} is not ${isList ? 'a list of numbers' : 'valid JSON'}`),
        number,
      );
    } else if (!this.window.isInSides) {
      this.window.flush();
      this.collector.addProse({ number, text }, this.afterBlank);
    }
  }

  private closeSavedGame(): void {
    if (this.savedGame) this.collector.add(this.savedGame.read(), this.savedGame.line);
    this.savedGame = undefined;
  }
}

/**
 * Reads puzzles from text that arrives in chunks, in time linear in its length and in bounded memory.
 * A bad record becomes an error record, and the rest go on. Input with no puzzle gives one error record.
 */
export class RecordReader {
  private readonly dispatcher: Dispatcher;

  /** Throws `PuzzleError` if an option makes no sense. */
  constructor(options: ReadOptions = {}) {
    this.dispatcher = new Dispatcher(contextOf(options), 0);
  }

  /** The records that this chunk completes. Rows of numbers wait until it is clear what they belong to. */
  push(chunk: string): InputRecord[] {
    this.dispatcher.splitter.push(chunk);
    return this.dispatcher.collector.take();
  }

  end(): InputRecord[] {
    return this.dispatcher.end();
  }
}

export function readInContext(text: string, context: Context): InputRecord[] {
  if (typeof text !== 'string') throw new PuzzleError(`the input is ${quoted(text)}, but must be text`);
  const dispatcher = new Dispatcher(context, 0);
  dispatcher.splitter.push(text);
  return dispatcher.end();
}

/** All the records of a whole text: at least one. */
export function readRecords(text: string, options: ReadOptions = {}): InputRecord[] {
  return readInContext(text, contextOf(options));
}
