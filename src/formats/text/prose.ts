// Tells titles and comments from rows. A row with a typing error must count as a row, so that it gets a
// message: taken for a title, it would vanish.
import { graphemes } from '../../data/characters.ts';
import { unwrapped } from '../input/characters.ts';
import type { Stated } from '../reading.ts';
import { heightsBySymbol, isBlank, symbolKey, wholeNumber } from './cells.ts';

/** One with only dots and no 0, such as `1932.4.15`, is rather a packed row. */
const DATE =
  /^(?![1-9.]+$)(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2(?:\d\d|\d{4})|\d\d?\.\d\d?\.(?:19|20)\d\d)(?:[ T][\d:]+)?$/;
const NUMBERING = /^(?:\(?\d+\)|\[\d+\]|\d{1,2}\.|\d+:\d*|(\d\d?) ?[x×] ?\1|\d+\/\d+|[a-z] ?[=:] ?\d\d?)$/i;
const SHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?]|#{2,})$/;
const STARTS_WITH_ERROR = /^#(?:(?:N\/A|[A-Z/0]+[!?])"?[\s,;]|#{2,}"?[,;\t])/;
/** A side after its initial, as in `u2..3`. `S0001`, `B101` and `E-12` are rather names. */
const INITIALLED = /^(?![A-Z](?:000|-0|-?\d{2,3}$))[udlrtbnsewUDLRTBNSEW][\d._-]{3,9}$/;
const NO_DATA = /^(?:```|(?:\/\*+|\*+\/)\s*$|sep=.[\s,;"]*$|%+ (?! *%[^a-z]*$)|\$+ *(?:[[\]]|letting))/i;
const MINIZINC_LEAD = /^(?:constraint\s*|[\w\s(,=]{0,40}array2d\([^[]*)$/;
const CELL_WORD = /^(?:[\dx.*?·•・□_#-]+|u\d)$/i;
/** The share of a line's words that must be cells for it to be a row. */
const SHARE_OF_CELLS = 0.75;

/** `# 3 2 2 1 #` and `##3#` are rows with `#` for a blank, and `///3/…` is a task string. */
export function isComment(text: string, { symbols }: Stated): boolean {
  const bare = text.replace(/^[\s"]+/, '');
  if (bare.startsWith('//')) return !/\d/.test(bare) || !/^[\d/]+(?:,\w*)?[\s",;]*$/.test(bare);
  if (symbols?.includes(bare[0]) || STARTS_WITH_ERROR.test(bare)) return false;
  if (bare[0] !== '#') return NO_DATA.test(bare) || MINIZINC_LEAD.test(bare);
  const isBanner = bare.includes('##') && /\S\s+\S/.test(bare);
  return isBanner || !/^#[\s\d.,;|_-]*#[#\s\d.,;|"_-]*$/.test(bare);
}

/** Packed rows with letters in them: `1.G..A`, `AB.. ..CD`, or a slip as in `53..l....`. */
function isLetteredRow(words: readonly string[]): boolean {
  const marks = words.join('');
  if (!/^[\w.*-]+$/.test(marks) || words.some((word) => word.length !== words[0].length)) return false;
  if (marks.length >= 6 && marks.replace(/[^a-wyz]/gi, '').length <= 1) return true;
  if (INITIALLED.test(marks) || (/^[A-Z.]+$/.test(marks) && /\.[A-Z]|\.\./.test(marks))) return true;
  if (marks.length < 10 || marks.length > 32) return false;
  const used = marks.replace(/[.*_0-]/g, '');
  const isUsual = marks.length === 16 || marks.length === 25;
  if (new Set(used).size === used.length) return isUsual || (/\d/.test(used) && !/[a-z]/.test(used));
  return isUsual && /^[\dA-P.]+$/.test(marks);
}

/**
 * The fields of a spreadsheet's row in which a cell holds something else, such as `n/a` or `#REF!`. A title has
 * that shape too, but stands first and has no cells beside it. `lacksRows` tells whether a sheet of this width is
 * under way above and unfinished.
 */
export function dirtyFields(text: string, lacksRows: (width: number) => boolean): string[] | undefined {
  const delimiter = /[,;\t]/.exec(text)?.[0];
  if (!delimiter || /[|[\]\u2500-\u257f]|^\s*[({]|[,;]\d+!$|\s(?:#[\s\d]|\/\/)/.test(text)) return undefined;
  const fields = text.split(delimiter).map(unwrapped);
  const odd = fields.filter((field) => field.length > 1 && !isBlank(field) && !(wholeNumber(field) >= 0));
  if (fields.length < 4 || odd.length === 0) return undefined;
  if (odd.every((field) => SHEET_ERROR.test(field))) return fields;
  if (odd.length > 1 || /[,;\t]/.test(odd[0])) return undefined;
  const others = fields.filter(Boolean).length - 1;
  const isAmongCells = others > 1 && (fields.length === 9 || (fields.length > 4 && fields[0] !== odd[0]));
  return isAmongCells || lacksRows(fields.length) ? fields : undefined;
}

export function isProse(text: string, { symbols }: Stated): boolean {
  const bare = unwrapped(text);
  if (DATE.test(bare) || NUMBERING.test(bare) || /^[\s)\]}]+[;.,]*$/.test(bare)) return true;
  if (!/[^\d\s,;.|"_-]/.test(bare) || /^(?:[\d.]{1,2}[\s,;]+){3}/.test(bare)) return false;
  const heights = heightsBySymbol(symbols ?? []);
  const isMark = (text: string): boolean => CELL_WORD.test(text) || heights.has(symbolKey(text));
  const isPacked = (marks: string[]): boolean => marks.length === 1 || marks.every(isMark);
  const isCell = (word: string): boolean => isMark(word) || isBlank(word) || isPacked(graphemes(word));
  const words = bare.split(/[\s,;|"'/]+/).filter(Boolean);
  const others = words.filter((word) => !isCell(word));
  if (others.length === 0) return words.length < 3 && !symbols && !/[\dx.*?·•・□_,;\t|-]/i.test(text);
  if (isLetteredRow(words)) return false;
  const startsWithWord = /^[^\p{L}\d\s]{0,3}\p{L}{2}/u.test(bare) && words.indexOf(others[0]) < 2;
  const isDecorated = !words.includes('.') && !/\d/.test(bare) && others.some((word) => word.length > 3);
  return startsWithWord || isDecorated || others.length > (1 - SHARE_OF_CELLS) * words.length;
}
