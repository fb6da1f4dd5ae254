// Sections hold a rule's data below a frame: a line with a name and a colon, then the marks.
import { relabelled } from '../data/areas.ts';
import type { Cell, Grid, Puzzle } from '../data/puzzle.ts';
import { readingError } from '../language/en/errors/reading.ts';
import { inRows } from './flat.ts';
import { atLine, type NumberedLine } from './reading.ts';

export interface Section {
  name: string;
  /** Whether this line, which is not blank, belongs after those so far. If the name `mayBeTitle`, only marks do. */
  takes(text: string, above: readonly NumberedLine[], mayBeTitle: boolean): boolean;
  read(lines: readonly NumberedLine[], size: number): Partial<Puzzle>;
  write(puzzle: Puzzle): string[];
}

interface Marks<Data> {
  name: string;
  /** Some marks, for the message about a wrong one. */
  example: string;
  read(data: Data): Partial<Puzzle>;
  write(puzzle: Puzzle): Data;
}

export type Pair = [from: Cell, sign: string, to: Cell];

const PAIRS_IN_LINE = 6;

function marksIn(text: string): string[] {
  return text.toLowerCase().match(/[^\s,;"]+/g) ?? [];
}

function wrongMark(line: number, cell: string, example: string): Error {
  return atLine(line, readingError('section-mark', { cell, example }));
}

/** A row of marks for each row of the grid. They are read in lower case, and each must match `mark`. */
export function mapSection(mark: RegExp, { name, example, read, write }: Marks<string[][]>): Section {
  function readRow({ number, text }: NumberedLine, width: number): string[] {
    const marks = marksIn(text);
    const stray = marks.find((found) => !mark.test(found));
    if (stray) throw wrongMark(number, stray, example);
    if (marks.length === width) return marks;
    throw atLine(number, readingError('row-width', { count: marks.length, width }));
  }
  return {
    name,
    takes(text, above, mayBeTitle) {
      const marks = marksIn((above[0]?.text ?? text).slice(0, 1000));
      if (above.length > 0) return above.length < marks.length;
      return !mayBeTitle || (marks.length > 1 && marks.every((found) => mark.test(found)));
    },
    read(lines, size) {
      const rows = lines.map((line) => readRow(line, size));
      if (rows.length === size) return read(rows);
      throw readingError('section-rows', { count: rows.length, size });
    },
    write(puzzle) {
      const rows = write(puzzle);
      const width = Math.max(...rows.flat().map(({ length }) => length));
      return rows.map((row) => row.map((cell) => cell.padEnd(width)).join(' ')).map((row) => row.trimEnd());
    },
  };
}

/** A list such as `r1c1<r1c2 r3c2>r4c2`, on any number of lines. Each character of `signs` is a possible mark. */
export function pairSection(signs: string, { name, example, read, write }: Marks<Pair[]>): Section {
  function readLine({ number, text }: NumberedLine): Pair[] {
    return marksIn(text.replace(/(r\d+c\d+) ?([^\s,;r\d]) ?(?=r\d)/gi, '$1$2')).map((item) => {
      const [, row, col, sign, toRow, toCol] = /^r(\d+)c(\d+)(\D)r(\d+)c(\d+)$/.exec(item) ?? [];
      if (!sign || !signs.includes(sign)) throw wrongMark(number, item, example);
      return [{ row: +row - 1, col: +col - 1 }, sign, { row: +toRow - 1, col: +toCol - 1 }];
    });
  }
  const named = ({ row, col }: Cell): string => `r${row + 1}c${col + 1}`;
  return {
    name,
    takes: (text) => /r\d+c|^\s*r\d*$/i.test(text),
    read: (lines) => read(lines.flatMap(readLine)),
    write(puzzle) {
      const items = write(puzzle).map(([from, sign, to]) => named(from) + sign + named(to));
      return inRows(items, PAIRS_IN_LINE).map((row) => row.join(' '));
    },
  };
}

/** Labels that are all numbers stay as they are. Any others are numbered from 1, in reading order. */
export function numberedLabels(rows: readonly string[][]): Grid {
  const areNumbers = rows.flat().every((label) => /^-?\d+$/.test(label));
  return areNumbers ? rows.map((row) => row.map(Number)) : relabelled(rows);
}
