// What stands in brackets, in JSON or in a program: a puzzle object, a list of clues, the rows of a grid, or a
// list of any of these. The code around the brackets is read only for the name that it gives them.
import { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { BracketScanner } from '../input/brackets.ts';
import { plainText } from '../input/characters.ts';
import { countOf, parseJson } from '../input/json.ts';
import type { Piece } from '../input/lines.ts';
import { puzzlesIn } from '../known/json.ts';
import { MAX_NESTING } from '../limits.ts';
import { attempt, type Found, type NumberedLine } from '../reading.ts';
import { asRows } from './one-line.ts';

export interface Outlets {
  found(found: Found | PuzzleError, line: number, source?: unknown): void;
  /** The code before a list, which `isWhole` if too much for one side. Says whether it is among labelled sides. */
  name(code: NumberedLine, isWhole: boolean): boolean;
  row(text: string, line: number, listed?: boolean): void;
  words(namesAndComments: string, line: number): void;
  rowsEnd(): void;
  /** If so, the other items of a long line are not worth an error each. */
  isGivenUp(): boolean;
}

/** A bracket before an end of line, another bracket, a text or a cell. `[Puzzle]` and `(1) Monday` open nothing. */
const OPENING = String.raw`[[({]\s*(?:$|[[({"'\]|]|\/[/*]|(?:-?\d+|null|None|nil|undefined|[._-])\s*(?:$|[,;\s]\s*(?![a-z]{5})))`;
const AT_START = new RegExp(String.raw`^\s*(?:\{|${OPENING})`, 'i');
/** An assignment, or a call with its first arguments: `int g[9][9] = `, `g := [9][9]int`, `tower(5, T, counts(`, `(def a `. */
const CODE =
  /^\s*(?:[?:]- *|\((?=\w+, ?\w))?[a-z_$](?:[^="]{0,80}?(?:=(?!=)|<-| be(?! *[a-z]))|[\w.]{0,40}\()|^\s*(?:\([a-z][\w -]{0,40}(?=\[)|"\w{1,40}": ?(?=\{))/i;
/** A parenthesis after a word starts arguments, unless the word makes a list: `c(`, `listOf(`, `asList(`. */
const OPENING_IN_CODE = String.raw`(?<=[=(,]\s*|": ?)\{|(?:(?<![\w./]\s*)|(?<=\bc|of|list))(?=\()${OPENING}|(?!\(|\[\]|(?<=\bint)\[)${OPENING}`;
const AFTER_CODE = new RegExp(OPENING_IN_CODE, 'gi');
const COMMENTS = /(?:\/\/|#(?!N\/A|[A-Z/0]+[!?])|%).*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** These are read as JSON, with whatever they mention. */
const KEYS_AND_TEXTS = /"(?:\\.|[^"])*"?|'[^']*'|(?:^\s|[{,])\s*\w+ ?:(?!=)/g;
/** A call may go on with variables and options, and a clause ends in a full stop. */
const TAIL = /^(?:$|[#%]|::|\/[/*]|\.\s*(?:$|%)|(?:[A-Z_]\w*|dtype=[\w.]+)[\s).;]*$)/;
const INNER_ROWS = /[[({][^[\](){}"]+[\])}]|(?<=")[^",\n]+(?=")|(?<![\w.])[\d.]+/g;
const TEXT_ROW = /^[\d.*?_ ]{1,34}$/;

/** Where the bracket that opens a record stands in this line, or -1. */
export function bracketStart(line: string): number {
  if (AT_START.test(line)) return 0;
  const head = line.slice(0, 300);
  AFTER_CODE.lastIndex = CODE.exec(head)?.[0].length ?? head.length + 1;
  const at = AFTER_CODE.exec(head)?.index ?? -1;
  // The body of a function holds statements.
  return /(?:\)|=>)\s*$/.test(head.slice(0, at)) && head[at] === '{' ? -1 : at;
}

export class CodeReader {
  private readonly scanner = new BracketScanner({
    item: (text, line, listed) => this.outlets.isGivenUp() || this.item(text, line, listed),
    fault: (error, line, text) => this.outlets.found(error, line, text),
    listEnd: () => this.isLabelled || this.outlets.rowsEnd(),
  });
  /** It waits for the first item of its list. */
  private name: NumberedLine | undefined;
  private isLabelled = false;

  constructor(private readonly outlets: Outlets) {}

  /** Takes the piece if it goes on with an open record. */
  continues({ text, number, startsLine, endsLine }: Piece): boolean {
    if (this.scanner.isOpen && startsLine && this.scanner.isCutOffBy(text)) this.scanner.abandon();
    const { isOpen } = this.scanner;
    if (isOpen) this.scan(text, 0, number, endsLine);
    return isOpen;
  }

  /** Takes a sound line of a JSON Lines file. Any other needs `scan`, which is slower but finds the fault. */
  takesJsonLine(line: string, number: number): boolean {
    if (line[0] !== '{' || line[line.length - 1] !== '}') return false;
    if (countOf(line, '[') + countOf(line, '{') > MAX_NESTING) return false;
    const value = attempt(() => parseJson(line));
    if (!(value instanceof PuzzleError)) this.json(value, number);
    return !(value instanceof PuzzleError);
  }

  /** `start` is where `bracketStart` found a record. */
  scan(piece: string, start: number, number: number, ended: boolean): void {
    this.outlets.words(piece.slice(0, 2000).replace(KEYS_AND_TEXTS, ''), number);
    let rest = piece;
    for (let at = start; at >= 0; at = /^[[{]/.test(rest) ? 0 : bracketStart(rest)) {
      if (!this.scanner.isOpen) this.name = { text: rest.slice(0, at), number };
      rest = this.scanner.feed(rest.slice(at), number, ended).replace(/^['"]?[\s,;)]*/, '');
    }
    if (/^[a-z_]+\(\D*$/.test(rest)) this.outlets.row(rest, number);
    else if (!TAIL.test(rest)) this.outlets.found(readingError('text-after-bracket', { text: rest }), number);
  }

  end(): void {
    this.scanner.abandon();
  }

  private json(value: unknown, line: number): void {
    const found = attempt(() => puzzlesIn(value));
    if (found instanceof PuzzleError) this.outlets.found(found, line, value);
    else for (const each of found) this.outlets.found(each, line, 'puzzle' in each ? each.puzzle : value);
  }

  private item(source: string, line: number, listed: boolean): void {
    const code = /^[[({]/.test(source) ? source.replace(COMMENTS, '') : '';
    const isList = /^[[(]/.test(code) || (/[\d.]/.test(code) && !code.includes(':'));
    const isWhole = listed || /^(?:\D+\d+){16}/.test(code);
    if (this.name) this.isLabelled = (isList || !code) && this.outlets.name(this.name, isWhole);
    this.name = undefined;
    if (!isList) this.jsonItem(source, line, listed);
    else if (listed && /^.\s*[[({]/.test(code)) this.outlets.found({ text: source }, line);
    else this.list(code.split('\n').map(plainText).join('\n'), line, listed);
  }

  private jsonItem(source: string, line: number, listed: boolean): void {
    const value = attempt(() => parseJson(source));
    if (value instanceof PuzzleError) this.outlets.found(value, line, source);
    else if (typeof value === 'string' && TEXT_ROW.test(value)) this.outlets.row(value, line, listed);
    else this.json(value, line);
  }

  /** The scanner sees no lists inside braces or behind a word such as `vec!`, so those are found here. */
  private list(text: string, line: number, listed: boolean): void {
    const isOuter = /^\{\s*["{]|^.\s*[a-z][\w !]*[[({]/i.test(text);
    const rows = isOuter ? text.slice(1).match(INNER_ROWS) : asRows(text.slice(1, -1));
    if (!rows) this.outlets.row(text.replaceAll('\n', ' '), line, listed);
    let [from, ownLine] = [0, line];
    for (const row of rows ?? []) {
      const end = text.indexOf(row, from) + row.length;
      ownLine += countOf(text.slice(from, end), '\n');
      this.outlets.row(row, ownLine, true);
      from = end;
    }
    if (rows && !this.isLabelled) this.outlets.rowsEnd();
  }
}
