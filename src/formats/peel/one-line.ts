// A whole puzzle in one line: an address, a game ID or a Sudoku among words, a list behind a name, or marked rows.
import type { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { WIDEST_ROW } from '../limits.ts';
import { READERS } from '../list.ts';
import { attempt, firstOf, type Read, type Setting } from '../reading.ts';
import { hasRepeat } from '../text/cells.ts';
import { areEven, isSquare } from '../text/frame.ts';
import { type Line, splitRow } from '../text/line.ts';

const BETWEEN_WORDS = /[\s;"'`<>()[\]|]+|,(?=\d{1,2}[a-z\d]{0,9}:|http)/;
/** After a space, the givens of a game ID would be taken for a remark, and lost. */
const ID_CELLS = /^(?!\d+x\d+$|.*[a-y]{2})(?=.*\d)(?=.*[a-z])[a-z\d_]+$/;
const ROW_END = /(?: \.{3})?(?:[;|\n]|$)/;
const ARGUMENT = /^(?=.{0,80}[a-z])(?:[^"']{1,80}["']([\d ,]+)["'][^"']*|\D{1,80}\b(\([\d\s,]+\))[);]*)$/i;
const AFTER_NAME = /^[^:=,;\t[]{1,80}(?<!\(\d+)(?:[:=,;\t]|(?=\[))([\d\s,;."[\]()_-]+)$/;

function amongWords(line: string): Read | undefined {
  if (!/[:/#?%]/.test(line)) return undefined;
  // The app's own address may carry brackets and quotes that are not encoded.
  const isOwnAddress = /^[^\s"'<([]*\?puzzle=\S+$/.test(line);
  const words = (isOwnAddress ? [line] : line.split(BETWEEN_WORDS)).map(unwrapped).filter(Boolean);
  const sniff = (word: string): Read[] | Read => firstOf(READERS, (it) => it.inWord?.(word, !words[1])) ?? [];
  const reads = [...new Set(words)].flatMap(sniff);
  if (reads.length > 1) throw readingError('several-in-line');
  const tail = reads[0] && words.slice(1).find((word, at) => words[at].includes('/') && ID_CELLS.test(word));
  if (tail) throw readingError('givens-after-space', { text: tail });
  return reads[0];
}

/** How to read the line's puzzle, if it holds one. Words around it, such as a name or a grade, are left out. */
export function sniffLine(text: string): Read | PuzzleError | undefined {
  const line = text.replace(/\s#\s.*/, '').trim();
  return attempt(() => amongWords(line) ?? firstOf(READERS, ({ inLine }) => inLine?.(line)));
}

/** Four parts that cannot be a grid are the sides of a list. */
function areSides(rows: string[][]): boolean {
  return rows.length === 4 && areEven(rows) && (rows[0].length !== 4 || rows.some(hasRepeat));
}

/** The rows of a matrix as MATLAB, MiniZinc or NumPy write it, unless it is one list that runs over some lines. */
export function asRows(text: string): string[] | undefined {
  const parts = text.split(ROW_END).map(unwrapped).filter(Boolean);
  const rows = parts.slice(0, WIDEST_ROW + 1).map((part) => part.split(/[\s,]+/));
  const areRows = rows.length >= 4 && rows.length <= WIDEST_ROW && rows.every((row) => row.length > 1);
  if (!areRows || areSides(rows)) return undefined;
  const isMarked = /[;|]/.test(text.trim().slice(1, -1));
  const isMatrix = isSquare(rows) || (areEven(rows) && !/,\s*\n/.test(text));
  return isMarked || (rows.length > 4 && isMatrix) ? parts : undefined;
}

/** `2143/3412/4231/1324` has a row to each part. */
export function unslashed({ text, kind, spacing }: Line, { stated, wantsGrid }: Setting): string | undefined {
  if (kind !== 'row' || spacing === 'barred' || !text.includes('/') || /\bn\/a\b|#DIV/i.test(text))
    return undefined;
  const pieces = unwrapped(text).split('/');
  const parts = pieces.filter((part) => part.trim());
  if (parts.length < 2 || parts.length > WIDEST_ROW) return undefined;
  const rows = parts.map((part) => splitRow(part, stated).cells);
  return !wantsGrid && areSides(rows) ? rows.flat().join(' ') : parts.join('\n');
}

/** The list in `clues: 1 2 …`, `monday,1,2,…`, `listOf(1, 2, …)` or `$ ./rush-01 "1 2 …" | cat -e`. */
export function listAfterName({ text, kind }: Line): string | undefined {
  const [, quoted, called] = ARGUMENT.exec(text) ?? [];
  const list = quoted ?? called ?? (kind === 'prose' ? AFTER_NAME.exec(text)?.[1] : undefined);
  return list && (list.match(/\d+/g)?.length ?? 0) >= 12 ? list : undefined;
}
