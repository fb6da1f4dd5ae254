// Tells titles and comments from rows. A row with a typing error must count as a row, so that it gets a
// message: taken for a title, it would vanish.
import { graphemes, unwrapped } from '../input/characters.ts';
import type { Rules } from '../records.ts';
import { isBlank, symbolKey } from './cells.ts';

const DATE =
  /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2(?:\d\d|\d{4})|\d\d?\.\d\d?\.(?:19|20)\d\d)(?:[ T][\d:]+)?$/;
const NUMBERING = /^(?:\(?\d+\)|\[\d+\]|\d{1,2}\.|\d+:\d*|(\d\d?) ?[x×] ?\1|\d+\/\d+)$/i;
const COLUMN_LETTERS = /^A([,;\t])B\1C(?:\1[D-O]){1,12}$/;
const SHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?])"?[,;\t]/;
const CELL_MARK = /[\dx.*?·•・□_-]/i;
/** The share of a line's words that must be cells for it to be a row. */
const SHARE_OF_CELLS = 0.75;

/** `# 3 2 2 1 #` is a row with marked corners, and `///3/…` a task string. */
export function isComment(text: string, { symbols }: Rules): boolean {
  const bare = text.replace(/^[\s"]+/, '');
  if (SHEET_ERROR.test(bare)) return false;
  if (bare[0] === '#') return !symbols?.includes('#') && !/^#[\s\d.,;_-]+#[\s,;]*$/.test(bare);
  if (bare.startsWith('//')) return !/\d/.test(bare) || !/^[\d/]+(?:,\w*)?[\s",;]*$/.test(bare);
  return /^(?:```|sep=.[\s,;"]*$)/i.test(bare);
}

/** Packed rows with letters in them: `1.G..A`, `AB.. ..CD`, or a slip as in `53..l....`. */
function isLetteredRow(words: readonly string[]): boolean {
  const marks = words.join('');
  if (!/^[\w.*-]+$/.test(marks) || words.some((word) => word.length !== words[0].length)) return false;
  if (marks.length >= 6 && marks.replace(/[^a-wyz]/gi, '').length <= 1) return true;
  if (/^[A-Z.]+$/.test(marks) && /\.[A-Z]|\.\./.test(marks)) return true;
  if (marks.length < 10 || marks.length > 32) return false;
  const used = marks.replace(/[.*_0-]/g, '');
  const isClassic = marks.length === 16 || marks.length === 25;
  if (new Set(used).size === used.length) return isClassic || (/\d/.test(used) && !/[a-z]/.test(used));
  return isClassic && /^[\dA-P.]+$/.test(marks);
}

/** A row of a spreadsheet with one odd field among its numbers. A title would stand in the first. */
function isSheetRow(text: string): boolean {
  const fields = text.split(/[,;\t]/).map(unwrapped);
  const numbers = fields.filter((field) => /^\d\d?$/.test(field)).length;
  return (
    fields.length > 4 &&
    numbers > 1 &&
    /^\d*$/.test(fields[0]) &&
    fields.filter(Boolean).length === numbers + 1
  );
}

export function isProse(text: string, rules: Rules): boolean {
  const bare = unwrapped(text);
  if (DATE.test(bare) || NUMBERING.test(bare)) return true;
  if (!rules.symbols && COLUMN_LETTERS.test(bare)) return true;
  if (!/[^\d\s,;.|"_-]/.test(bare) || /^(?:[\d.]{1,2}[\s,;]+){3}/.test(bare)) return false;
  const keys = rules.symbols?.map((symbol) => symbolKey(symbol).toLowerCase()) ?? [];
  const isSymbol = (word: string): boolean => keys.includes(symbolKey(word).toLowerCase());
  const isCell = (word: string): boolean => {
    const marks = graphemes(word);
    return (
      marks.length === 1 ||
      isBlank(word) ||
      isSymbol(word) ||
      marks.every((mark) => CELL_MARK.test(mark) || isSymbol(mark))
    );
  };
  const words = bare.split(/[\s,;|"'/]+/).filter(Boolean);
  const others = words.filter((word) => !isCell(word));
  if (others.length === 0)
    return words.length < 3 && keys.length === 0 && !CELL_MARK.test(bare) && !/[,;\t|]/.test(text);
  if (isLetteredRow(words) || isSheetRow(text)) return false;
  const startsWithWord = /^[^\p{L}\d\s]{0,3}\p{L}{2}/u.test(bare) && words.indexOf(others[0]) < 2;
  const isDecorated = !words.includes('.') && !/\d/.test(bare) && others.some((word) => word.length > 3);
  return startsWithWord || isDecorated || others.length > (1 - SHARE_OF_CELLS) * words.length;
}

/** The list in `clues: 1 2 …`, `monday,1,2,…` or `./rush-01 "1 2 …" | cat -e`. */
export function listAfterName(text: string): string | undefined {
  const [, quotedList] = /^[^"']{1,80}["']([\d ,]+)["'][^"']*$/.exec(text) ?? [];
  const list = quotedList ?? /^[^:=,;\t[]{1,80}(?:[:=,;\t]|(?=\[))([\d\s,;."[\]()_-]+)$/.exec(text)?.[1];
  return list && (list.match(/\d+/g)?.length ?? 0) >= 12 ? list : undefined;
}
