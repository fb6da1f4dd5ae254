// Puzzles that can be told at a glance wherever they stand in a line: addresses, game IDs, Sudoku lines.
import { PuzzleError } from '../../data/errors.ts';
import { quoted } from '../../language/en/names.ts';
import { readRush01 } from '../clue-list.ts';
import { unwrapped } from '../input/characters.ts';
import { readPuzzLink } from '../pzpr/link.ts';
import { attempt, type Context, type Reading } from '../records.ts';
import { findSudokuLine } from '../sudoku/line.ts';
import { readSudokuWiki } from '../sudoku/wiki.ts';
import { gameNamed, readGameId, readTowers } from '../tatham/game-id.ts';

/** An address of this package's app carries a puzzle's text in any format. */
export interface Embedded {
  embedded: string;
}

const ID = /^(?:\d[a-z\d]*(?::|%3a)(?!\d*$)|\d[a-z\d]*#\w)/i;
const LONG_ID = /^\d[a-z\d]*(?::(?=.*[/_a-z])[\w/,]{10,}$|#\d{10})/i;
const TASK = /^(?=.*\d)\d{0,2}(?:\/\d{0,2}){7,}(?:,\w*)?$/;

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new PuzzleError('the address has a % that is not followed by a valid code: is it cut off?');
  }
}

type Reader = () => Reading | Embedded;

function addressReader(word: string): Reader | undefined {
  const [, path, mark, rest] = /^([^?#]*)([?#])(.*)$/.exec(word) ?? [];
  if (!mark) return undefined;
  const page = /([^/.]*)(?:\.\w+)?$/.exec(path.slice(-100))?.[1] ?? '';
  const parameter = (name: string): string | undefined =>
    new RegExp(`(?:^|[&?])${name}=([^&#]*)`, 'i').exec(rest)?.[1];
  const board = parameter('bd');
  if (board !== undefined) return () => readSudokuWiki(page, percentDecoded(board));
  const own = parameter('puzzle');
  if (own !== undefined && /\D/.test(own))
    return () => ({ embedded: percentDecoded(own.replaceAll('+', ' ')) });
  if (mark === '?' && /^(?:\w+=\w+&)*(?:v:[^/]*\/+)?[a-z][\w.-]*(?:\/|%2f)./i.test(rest)) {
    return () => readPuzzLink(percentDecoded(rest));
  }
  if (mark === '#' && /\.html?$/i.test(path) && /^\d/.test(rest)) {
    return () => readGameId(percentDecoded(rest), gameNamed(page));
  }
  return undefined;
}

function wordReader(word: string, isWholeLine: boolean): Reader | undefined {
  if ((isWholeLine ? ID : LONG_ID).test(word)) return () => readGameId(percentDecoded(word));
  if (TASK.test(word)) {
    return () => ({ puzzle: readTowers(undefined, word.toLowerCase()), format: 'towers' });
  }
  if (/^(?:skyscrapers?|building|sudoku)\/(?:v:\/)?\d+\/\d+\//i.test(word)) return () => readPuzzLink(word);
  return addressReader(word);
}

/** After a space, the givens of a game ID would be taken for a remark, and lost. */
function refuseBrokenWord(words: readonly string[]): void {
  const looksLikeCells = (word: string): boolean =>
    /^(?=.*\d)(?=.*[a-z])[a-z\d_]+$/.test(word.slice(0, 100)) && !/^\d+x\d+$|[a-y]{2}/.test(word);
  const tail = words.slice(1).find((word, at) => words[at].includes('/') && looksLikeCells(word));
  if (!tail) return;
  throw new PuzzleError(
    `${quoted(tail)} looks like the puzzle's givens: join them on with a comma alone, or put # before a remark`,
  );
}

function readNamedPuzzle(line: string): Reading | Embedded | undefined {
  if (!/[:/#?%]/.test(line)) return undefined;
  const words = line
    .split(/[\s;"'`<>()[\]|]+|,(?=\d{1,2}[a-z\d]{0,9}:|http)/)
    .map(unwrapped)
    .filter(Boolean);
  const readers = [...new Set(words)].flatMap((word) => wordReader(word, words.length === 1) ?? []);
  if (readers.length === 0) return undefined;
  if (readers.length > 1)
    throw new PuzzleError('the line holds several puzzles: give each a line of its own');
  refuseBrokenWord(words);
  return readers[0]();
}

/**
 * Undefined if the line holds no such puzzle. Words around one, such as a name or a grade, are left out.
 * The context is asked for only once a puzzle is found, because that settles the lines before it.
 */
export function findOneLinePuzzle(
  text: string,
  context: () => Context,
): Reading | Embedded | PuzzleError | undefined {
  const line = text.replace(/\s#\s.*/, '').trim();
  return attempt(() => readNamedPuzzle(line) ?? readRush01(line, context) ?? findSudokuLine(line, context));
}
