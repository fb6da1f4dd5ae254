// Sorts one line of typed text by what it can be part of, and cuts it into cells.
import { graphemes, unwrapped } from '../input/characters.ts';
import type { NumberedLine, Rules } from '../records.ts';
import { symbolKey } from './cells.ts';
import { hasSideLabel } from './labels.ts';
import { isProse } from './prose.ts';

export interface TypedLine extends NumberedLine {
  /** A spacer is a spreadsheet's empty row: separators and nothing else. */
  kind: 'blank' | 'spacer' | 'ruler' | 'row' | 'label' | 'prose';
  /** An empty field is ''. A ruler of dashes has cells too, because it may be a row of blanks. */
  cells: string[];
  layout: 'spaced' | 'packed' | 'delimited' | 'barred';
  bracketed: boolean;
  /** The row is an item of an outer list. */
  listed?: boolean;
  /** For a barred row, the cells between two bars that mark boxes. */
  boxWidth?: number;
}

const DRAWN_BARS = /[│┃║┆┇┊┋╎╏]/;
const TYPED_BARS = /\|\||[|!¦]/;
const HEAVY_BARS = /[┃║]|\|\|/;

/** The commonest row by far in large files. */
const PLAIN_DIGITS = /^\d([ ,])(?:\d\1){0,1000}\d$/;

export function barsOf(text: string): RegExp {
  return DRAWN_BARS.test(text) ? DRAWN_BARS : TYPED_BARS;
}

function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Whether each character of these words is a cell, as in `53..7....` or `530 070 000`. */
function isPacked(all: readonly string[], rules: Rules): boolean {
  if (all.every((word) => word.length === 1)) return false;
  if (rules.symbols) {
    const keys = rules.symbols.map(symbolKey);
    if (keys.some((key) => graphemes(key).length > 1)) return false;
    if (all.some((word) => /\D/.test(word) && graphemes(word).length > 1)) return true;
  }
  if (all.some((word) => /^-\d$/.test(word)) && all.some((word) => word.length === 1)) return false;
  if (rules.sums) return all.length === 1 && all[0].length > 3;
  if (all.length <= 3 && all.some((word) => word.length > 2)) return true;
  return all.every((word) => word.length > 2 && !/^\d+\.0$/.test(word)) || isPairs(all);
}

/** `12 ..` is a row of a 4×4, but a lone `12` is a number. */
function isPairs(all: readonly string[]): boolean {
  return all.length === 2 && all.every((word) => /^[\d._-]{2}$/.test(word));
}

function splitBarred(text: string, rules: Rules): Pick<TypedLine, 'cells' | 'boxWidth'> {
  const bars = barsOf(text);
  // In a Markdown table, || is an empty cell.
  const doubled = bars === TYPED_BARS && /\S\s*\|\|\s*[^\s|]/.test(text) && / \| /.test(text);
  const parts = text.split(bars === TYPED_BARS && !doubled ? /[|!¦]/ : bars).map(words);
  const packed =
    isPacked(parts.flat(), rules) &&
    parts.every((part) => part.length <= 1) &&
    parts.slice(1, -1).every((part) => part.length > 0);
  const groups = parts.map((part) => (part.length === 0 ? [''] : packed ? graphemes(part[0]) : part));
  const heavyGroups = doubled || bars === DRAWN_BARS ? text.split(HEAVY_BARS) : [];
  const boxWidth = groups[1].length > 1 ? groups[1].length : heavyGroups[1]?.split(bars).length;
  return { cells: groups.flat(), boxWidth };
}

function splitFields(text: string): string[] | undefined {
  const delimiter =
    [';', ',', '\t'].find((mark) => unwrapped(text).includes(mark)) ?? /[;,\t]/.exec(text)?.[0];
  const fields =
    delimiter && text.split(delimiter).map((field) => unwrapped(field.replace(/^\s*=(?=")/, '')));
  if (!fields || fields.some((field) => /\s/.test(field))) return undefined;
  const filled = fields.filter(Boolean);
  // One long field is a packed row that a spreadsheet has padded.
  return filled.length === 1 && filled[0].length > 3 ? undefined : fields;
}

/** The cells of a row, or of what follows a label. */
export function splitRow(text: string, rules: Rules): Pick<TypedLine, 'cells' | 'layout' | 'boxWidth'> {
  if (barsOf(text).test(text)) {
    return { ...splitBarred(rules.symbols ? text : text.replace(/[,;"]/g, ' '), rules), layout: 'barred' };
  }
  if (PLAIN_DIGITS.test(text)) {
    return { cells: text.split(text[1]), layout: text[1] === ' ' ? 'spaced' : 'delimited' };
  }
  const fields = /[;,\t]/.test(text) ? splitFields(text) : undefined;
  if (fields) return { cells: fields, layout: 'delimited' };
  const all = words(text.replace(/[,;"'`]/g, ' '));
  return isPacked(all, rules)
    ? { cells: all.flatMap(graphemes), layout: 'packed' }
    : { cells: all, layout: 'spaced' };
}

function isRuler(source: string): boolean {
  const text = /[-=─]{3}/.test(source) ? source.replace(/[,;"]/g, ' ') : source;
  if (/^[\s\u2500-\u257f+|=-]+$/.test(text) && /(?![│┃║┆┇┊┋╎╏])[\u2500-\u257f]/.test(text)) return true;
  if (!/^[\s+|!:.'*#~=_-]+$/.test(text) || /^\s*(?:[-_]{2}\s+){8}/.test(text)) return false;
  return /--|==|~~|##|^\s*_{3,}\s*$/.test(text) || (text.includes('+') && !text.includes('.'));
}

export function lineOfKind(kind: TypedLine['kind'], number: number, text: string): TypedLine {
  return { number, text, kind, cells: [], layout: 'spaced', bracketed: false };
}

function kindOf(text: string, rules: Rules): TypedLine['kind'] {
  if (!/[^ "]/.test(text)) return 'blank';
  if (!/[^\s,;"]/.test(text)) return 'spacer';
  if (isRuler(text)) return 'ruler';
  if (DRAWN_BARS.test(text)) return 'row';
  if (hasSideLabel(text, true)) return 'label';
  return isProse(text, rules) ? 'prose' : 'row';
}

/** Without a remark at the end, a list's bullet or number, arrows from the clues, or brackets drawn as cells. */
function undecorated(text: string): string {
  if (!/[^\d ,]/.test(text)) return text;
  return text
    .replace(/\s(?:#\s?\s?[^\s,;]|\/\/).*$/, '')
    .replace(/^\s*(?:- (?=\[)|\d+[.):] (?=\[|(?:\d\d?[ ,]+){11}))/, '')
    .replace(/^\s*[v^↑↓▲▼][\sv^↑↓▲▼]*$|[<>←→◀▶]/g, (arrows) => ' '.repeat(arrows.length))
    .replace(/(?:\[[ \d._]\] ?){3,}/, (cells) => cells.replaceAll('[ ]', '[.]').replace(/[[\]]/g, ' '));
}

/** `source` has been through `plainText`. */
export function classifyLine(number: number, source: string, rules: Rules): TypedLine {
  const bare = rules.symbols ? source : undecorated(source);
  const bracketed = /^[\s"']*[[({\]]/.test(bare) && /[\])}]$/.test(unwrapped(bare));
  const text = bracketed ? bare.replace(/(?<=[\])}])[\s,;]+$/, '').replace(/[[\](){}]/g, '') : bare;
  const line = lineOfKind(kindOf(text, rules), number, text);
  if (line.kind === 'ruler') line.cells = text.match(/[-_]/g) ?? [];
  return line.kind === 'row' || line.kind === 'spacer'
    ? Object.assign(line, splitRow(text, rules), { bracketed })
    : line;
}
