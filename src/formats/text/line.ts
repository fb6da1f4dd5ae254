// Sorts one line of typed text by what it can be part of, and cuts it into cells.
import { graphemes } from '../../data/characters.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { atLine, type NumberedLine, type Stated } from '../reading.ts';
import { hasWideClues, symbolKey } from './cells.ts';
import { undecorated } from './decoration.ts';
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
  /** Arrows point inwards from its ends, which must therefore be clues. */
  hasArrows?: boolean;
  /** Its other reading, in which a `#` is a blank and starts no remark. */
  unabridged?: Line;
}

export type Row = Pick<Line, 'number' | 'cells'>;

const DRAWN_BARS = /[│┃║┆┇┊┋╎╏]/;
/** An exclamation mark is one too, unless it ends a spreadsheet's `#REF!`. */
const TYPED_BAR = /[|¦]|(?<!#[A-Z/0]{3,5})!/;
const TYPED_BARS = new RegExp(`\\|\\||${TYPED_BAR.source}`);
/** The commonest row by far in large files. */
const PLAIN_DIGITS = /^\d([ ,])(?:\d\1){0,1000}\d$/;
/** The same as Codewars writes it. The patterns for all other lines take longer to compile than it takes to solve. */
const BRACKETED_DIGITS = /^\[\d(?:, ?\d){3,1000}\]$/;
/** The notes of one cell, as in a grid of pencil marks. */
export const RISING_DIGITS: RegExp = /^1?2?3?4?5?6?7?8?9?$/;

export function isRow({ kind }: Line): boolean {
  return kind === 'row';
}

/** Whether bars stand at both ends of the row, with nothing outside them. */
export function isWalled({ spacing, cells }: Pick<Line, 'spacing' | 'cells'>): boolean {
  return spacing === 'barred' && cells[0] === '' && cells.at(-1) === '';
}

export function barsOf(text: string): RegExp {
  return DRAWN_BARS.test(text) ? DRAWN_BARS : TYPED_BARS;
}

/** The cells without the empty fields that separators at the end of the line leave. */
export function filledCellsOf({ cells }: Pick<Line, 'cells'>): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The row without those of them that are beyond this width. */
export function unpadded({ number, cells }: Row, width: number): Row {
  return { number, cells: cells.slice(0, Math.max(width, filledCellsOf({ cells }).length)) };
}

export function requireWidth({ number, cells }: Row, width: number): string[] {
  if (cells.length === width) return cells;
  throw atLine(number, readingError('row-width', { count: cells.length, width }));
}

/** Of equally common widths, the largest. */
export function commonest(widths: readonly number[]): number {
  const count = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => count(b) - count(a) || b - a)[0];
}

function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Whether each character of these words is a cell, as in `53..7....`, `530 070 000` or `12 ..`. */
function isPacked(all: readonly string[], stated: Stated): boolean {
  if (all.every((word) => word.length === 1)) return false;
  if (stated.symbols) {
    if (stated.symbols.some((symbol) => graphemes(symbolKey(symbol)).length > 1)) return false;
    if (all.some((word) => /\D/.test(word) && graphemes(word).length > 1)) return true;
  }
  if (all.some((word) => /^-\d$/.test(word)) && all.some((word) => word.length === 1)) return false;
  if (hasWideClues(stated)) return all.length === 1 && all[0].length > 3;
  if (all.length === 2 && all.every((word) => /^[\d._-]{2}$/.test(word))) return true;
  if (all.length <= 3) return all.some((word) => word.length > 2);
  const areNotes = all.length > 5 && all.every((word) => RISING_DIGITS.test(word));
  return !areNotes && all.every((word) => word.length > 2 && !/^\d+\.0$/.test(word));
}

function splitBarred(text: string, stated: Stated): Pick<Line, 'cells' | 'groups'> {
  const bars = barsOf(text);
  // In a Markdown table, || is an empty cell.
  const doubled = bars === TYPED_BARS && /\S\s*\|\|\s*[^\s|]/.test(text) && / \| /.test(text);
  const parts = text.split(bars === TYPED_BARS && !doubled ? TYPED_BAR : bars).map(words);
  const isOneWordEach =
    parts.every((part) => part.length <= 1) && parts.slice(1, -1).every((part) => part[0]);
  const packed = isOneWordEach && isPacked(parts.flat(), stated);
  const cells = parts.map((part) => (part.length === 0 ? [''] : packed ? graphemes(part[0]) : part));
  // Where each cell has bars of its own, heavy ones mark the boxes.
  const heavy = cells[1].length === 1 && (doubled || bars === DRAWN_BARS) ? text.split(/[┃║]|\|\|/) : [];
  const groups = heavy.length > 1 ? heavy.map((part) => part.split(bars)) : cells;
  return { cells: cells.flat(), groups: groups.map(({ length }) => length) };
}

function splitFields(text: string, stated: Stated): string[] | undefined {
  const delimiter =
    [';', ',', '\t'].find((mark) => unwrapped(text).includes(mark)) ?? /[;,\t]/.exec(text)?.[0];
  const fields =
    delimiter && text.split(delimiter).map((field) => unwrapped(field.replace(/^\s*=(?=")/, '')));
  if (!fields || fields.some((field) => /\s/.test(field))) return undefined;
  const filled = fields.filter(Boolean);
  // One long field is a packed row that a spreadsheet has padded.
  const isPadded = filled.length === 1 && filled[0].length > 3;
  return isPadded && !(hasWideClues(stated) && /^\d+$/.test(filled[0])) ? undefined : fields;
}

/** The cells of a row, or of what follows a label. */
export function splitRow(text: string, stated: Stated): Pick<Line, 'cells' | 'spacing' | 'groups'> {
  if (barsOf(text).test(text)) {
    return { ...splitBarred(stated.symbols ? text : text.replace(/[,;"]/g, ' '), stated), spacing: 'barred' };
  }
  const fields = /[;,\t]/.test(text) ? splitFields(text, stated) : undefined;
  if (fields) return { cells: fields, spacing: 'delimited' };
  const all = words(text.replace(/[,;"'`]/g, ' '));
  return isPacked(all, stated)
    ? { cells: all.flatMap(graphemes), spacing: 'packed' }
    : { cells: all, spacing: 'spaced' };
}

function isRuler(source: string): boolean {
  const text = /[-=─]{3}/.test(source) ? source.replace(/[,;"]/g, ' ') : source;
  if (/^[\s\u2500-\u257f+|=-]+$/.test(text) && /(?![│┃║┆┇┊┋╎╏])[\u2500-\u257f]/.test(text)) return true;
  if (!/^[\s+|!:.'*#~=_-]+$/.test(text) || /^\s*(?:[-_]{2}\s+){8}/.test(text)) return false;
  const isMarkdown = /^[\s|]*(?:(?::-:?|-:) *\|? *){3,}$/.test(text.slice(0, 400));
  return isMarkdown || /--|==|~~|##|^\s*_{3,}\s*$/.test(text) || (text.includes('+') && !text.includes('.'));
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
  if (PLAIN_DIGITS.test(source)) {
    const spacing = source[1] === ' ' ? 'spaced' : 'delimited';
    return { number, text: source, kind: 'row', cells: source.split(source[1]), spacing };
  }
  if (BRACKETED_DIGITS.test(source)) {
    const text = source.slice(1, -1);
    return { number, text, kind: 'row', cells: text.split(/, ?/), spacing: 'delimited', bracketed: true };
  }
  const { text: bare, hasArrows, isAbridged } = stated.symbols ? { text: source } : undecorated(source);
  const bracketed = /^[\s"']*[[({\]]/.test(bare) && /[\])}]$/.test(unwrapped(bare));
  const text = bracketed ? bare.replace(/(?<=[\])}])[\s,;]+$/, '').replace(/[[\](){}]/g, '') : bare;
  const line = lineOfKind(kindOf(text, stated), number, text);
  if (line.kind === 'ruler') line.cells = text.match(/[-_#]/g) ?? [];
  if (line.kind === 'row' || line.kind === 'spacer')
    Object.assign(line, splitRow(text, stated), { bracketed, hasArrows });
  if (isAbridged) line.unabridged = classifyLine(number, source.replace('#', '.'), stated);
  return line;
}
