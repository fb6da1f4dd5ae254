// Sorts one line of typed text by what it can be part of, and cuts it into cells.
import { graphemes } from '../../data/characters.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { atLine, type NumberedLine, type Stated } from '../reading.ts';
import { hasWideClues, symbolKey } from './cells.ts';
import { undecorated } from './decoration.ts';
import { endsOf, unpadded, usualWidth } from './frame.ts';
import { hasSideLabel } from './labels.ts';
import { isProse } from './prose.ts';

export interface Line extends NumberedLine {
  /** A spacer is a spreadsheet's empty row: separators and nothing else. */
  kind: 'blank' | 'spacer' | 'ruler' | 'row' | 'label' | 'prose';
  /** An empty field is ''. A ruler has cells too, because it may be a row of blanks. */
  cells: string[];
  spacing: 'spaced' | 'packed' | 'delimited' | 'barred';
  /** For a barred row, how many cells stand between each two bars. */
  groups?: number[];
  bracketed?: boolean;
  /** The row is an item of an outer list. */
  listed?: boolean;
}

type Split = Pick<Line, 'cells' | 'spacing' | 'groups'>;

const DRAWN_BARS = /[│┃║┆┇┊┋╎╏]/;
/** An exclamation mark is one too, unless it ends a spreadsheet's `#REF!`. */
const TYPED_BAR = /[|¦]|(?<!#[A-Z/0]{3,5})!/;
const TYPED_BARS = new RegExp(`\\|\\||${TYPED_BAR.source}`);
const RULED = /--|==|~~|##|:-|-:|^\s*_{3,}\s*$|^[# ]+$/;
/** The commonest row by far. The patterns for all other lines take longer to compile than it takes to solve. */
const PLAIN_DIGITS = /^(?=\d[^\]]*$|\[.*\]$)\[?(\d(, ?| )(?:\d\2){0,1000}\d)\]?$/;
/** The notes of one cell, as in a grid of pencil marks. */
export const RISING_DIGITS: RegExp = /^1?2?3?4?5?6?7?8?9?$/;

export const isRow = ({ kind }: Line): boolean => kind === 'row';
export const isOnSheet = ({ kind }: Line): boolean => kind === 'row' || kind === 'spacer';
/** Bars stand at both its ends, with nothing outside them. */
export const isWalled = (row: Split): boolean => row.spacing === 'barred' && !endsOf(row.cells).some(Boolean);
export const barsOf = (text: string): RegExp => (DRAWN_BARS.test(text) ? DRAWN_BARS : TYPED_BARS);
const words = (text: string): string[] => text.match(/\S+/g) ?? [];

/** Below a row with `#` for a blank, a lone one starts neither a comment nor a random seed. */
export function isHashedRow(text: string, above?: Line): boolean {
  return text.length === above?.text.length && above.cells.includes('#') && /^[\s\d.]*#[\s\d.]*$/.test(text);
}

/** Between bars, an empty cell is no padding. */
export function requireWidth(row: Pick<Line, 'number' | 'cells'> & Partial<Line>, width: number): string[] {
  const cells = row.spacing === 'barred' ? row.cells : unpadded(row.cells, width);
  if (cells.length === width) return cells;
  throw atLine(row.number, readingError('row-width', { count: cells.length, width }));
}

/** In a packed grid whose blanks are dashes, an empty row looks like a ruler. */
export function withRulersAsRows(lines: readonly Line[]): Line[] {
  const rows = lines.filter(isRow);
  const width = usualWidth(rows.map(({ cells }) => cells));
  const blank = rows.flatMap(({ cells }) => cells).find((cell) => /^[-_#]$/.test(cell));
  const isEmptyRow = ({ cells }: Line): boolean => cells.length === width && cells[0] === blank;
  const more = lines.filter((line) => isRow(line) || isEmptyRow(line));
  return blank === '#' || more.length === width ? more : rows;
}

/** Whether each character of these words is a cell, as in `53..7....`, `530 070 000` or `12 ..`. */
function isPacked(all: readonly string[], stated: Stated): boolean {
  if (stated.symbols) {
    if (stated.symbols.some((symbol) => graphemes(symbolKey(symbol)).length > 1)) return false;
    if (all.some((word) => /\D/.test(word) && graphemes(word).length > 1)) return true;
  }
  if (hasWideClues(stated)) return all.length === 1 && all[0].length > 3;
  if (all.length === 2 && all.every((word) => /^[\d._-]{2}$/.test(word))) return true;
  if (all.length <= 3) return all.some((word) => word.length > 2);
  const areNotes = all.length > 5 && all.every((word) => RISING_DIGITS.test(word));
  return !areNotes && all.every((word) => word.length > 2 && !/^\d+\.0$/.test(word));
}

function splitBarred(source: string, stated: Stated): Split {
  const text = stated.symbols ? source : source.replace(/[,;"]/g, ' ');
  const bars = barsOf(text);
  // In a Markdown table, || is an empty cell.
  const isHeavy = bars === DRAWN_BARS || (/\S\s*\|\|\s*[^\s|]/.test(text) && / \| /.test(text));
  const parts = text.split(isHeavy ? bars : TYPED_BAR).map(words);
  const areWords = parts.every((part) => part.length <= 1) && parts.slice(1, -1).every((part) => part[0]);
  const packed = areWords && isPacked(parts.flat(), stated);
  const between = parts.map((part) => (part.length === 0 ? [''] : packed ? graphemes(part[0]) : part));
  // Where each cell has bars of its own, heavy ones mark the boxes.
  const boxes = isHeavy && between[1].length === 1 ? text.split(/[┃║]|\|\|/) : [];
  const groups = boxes.length > 1 ? boxes.map((box) => box.split(bars)) : between;
  return { cells: between.flat(), spacing: 'barred', groups: groups.map(({ length }) => length) };
}

function splitFields(text: string, stated: Stated): string[] | undefined {
  const delimiter = [...';,\t'].find((mark) => unwrapped(text).includes(mark)) ?? /[;,\t]/.exec(text)?.[0];
  const fields = text.split(delimiter ?? '\n').map((field) => unwrapped(field.replace(/^\s*=(?=")/, '')));
  const [first = '', second] = fields.filter(Boolean);
  // One long field is a packed row that a spreadsheet has padded.
  const isPadded = !second && first.length > 3 && !(hasWideClues(stated) && /^\d+$/.test(first));
  return isPadded || fields.some((field) => /\s/.test(field)) ? undefined : fields;
}

/** The cells of a row, or of what follows a label. */
export function splitRow(text: string, stated: Stated): Split {
  if (barsOf(text).test(text)) return splitBarred(text, stated);
  const fields = /[;,\t]/.test(text) ? splitFields(text, stated) : undefined;
  if (fields) return { cells: fields, spacing: 'delimited' };
  const cells = words(text.replace(/[,;"'`]/g, ' '));
  const packed = isPacked(cells, stated);
  return packed ? { cells: cells.flatMap(graphemes), spacing: 'packed' } : { cells, spacing: 'spaced' };
}

function isRuler(source: string): boolean {
  const text = /[-=─]{3}|"#+"$/.test(source) ? source.replace(/[,;"]/g, ' ') : source;
  if (/^[\s\u2500-\u257f+|=-]+$/.test(text) && /(?![│┃║┆┇┊┋╎╏])[\u2500-\u257f]/.test(text)) return true;
  if (!/^[\s+|!:.'*#~=_-]+$/.test(text) || /^\s*(?:[-_]{2}\s+){8}/.test(text)) return false;
  return RULED.test(text) || (text.includes('+') && !text.includes('.'));
}

function kindOf(text: string, stated: Stated): Line['kind'] {
  if (!/[^ "]/.test(text)) return 'blank';
  if (!/[^\s,;"]/.test(text)) return 'spacer';
  if (isRuler(text)) return 'ruler';
  if (DRAWN_BARS.test(text)) return 'row';
  if (hasSideLabel(text, true)) return 'label';
  return isProse(text, stated) ? 'prose' : 'row';
}

export function lineOfKind(kind: Line['kind'], number: number, text: string): Line {
  return { number, text, kind, cells: [], spacing: 'spaced' };
}

/** `source` has been through `plainText`. */
export function classifyLine(number: number, source: string, stated: Stated): Line {
  const { 1: digits, 2: gap } = PLAIN_DIGITS.exec(source) ?? [];
  const spacing = gap === ' ' ? 'spaced' : 'delimited';
  const isList = digits !== source;
  if (gap) return { number, text: digits, kind: 'row', cells: digits.split(gap), spacing, bracketed: isList };
  const bare = stated.symbols ? source : undecorated(source);
  const bracketed = /^[\s"']*[[({\]]/.test(bare) && /[\])}]$/.test(unwrapped(bare));
  const text = bracketed ? bare.replace(/(?<=[\])}])[\s,;]+$/, '').replace(/[[\](){}]/g, '') : bare;
  const line = lineOfKind(kindOf(text, stated), number, text);
  if (line.kind === 'ruler') line.cells = text.match(/[-_#]/g) ?? [];
  return isOnSheet(line) ? Object.assign(line, splitRow(text, stated), { bracketed }) : line;
}
