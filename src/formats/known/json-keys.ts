// Accounts for the keys of a JSON puzzle that are not ours. The model refuses those that plainly hold a part of it.
// Any other that may hold one, or speaks of a rule, gets a warning here.
import type { Message } from '../../data/errors.ts';
import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { readingWarning } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import { asWords, isFilledIn, isOn, PUZZLE_KEYS, unreadKey } from '../../model/keys.ts';
import { isObject } from '../input/json.ts';
import { replacesBoxes } from '../rules.ts';
import { isLacking, mentionsIn } from '../text/mentions.ts';

/** Keys that tell where a puzzle comes from, how hard it is, or how it was solved. */
const HARMLESS_KEYS =
  /^(?:id|split|tags|source|author|grade|rating|count|entries|candidates|notes|steps|moves|history)$|(?:id|date|seed|time|_at)$|^(?:show|display)/i;
const DESCRIBING_KEYS = /title|name|variant|rule|type|kind|mode|genre|descr|instruct/i;
/** Other people's names for the parks, and for the boxes. */
const PARK_KEYS = / (?:empty|blanks?|max height|tallest)\b/;
const BOX_WORDS = /sudoku|(?:box|block).?(?:size|width|height|rows|cols)/i;
const CELL_NAMES = /r\d+c\d|"\d+, ?\d+":|"(?:r|row)":\d+,"(?:c|col|column)":/i;
/** In a text, fewer digits are a name or a number, and no puzzle. */
const FEWEST_DIGITS = 6;

const isOther = (key: string): boolean =>
  !PUZZLE_KEYS.includes(key as keyof Puzzle) && !HARMLESS_KEYS.test(key) && !ANSWER_NAMES.test(key);

/** What a key says in words: its name if it is switched on, and its text if that describes the puzzle. */
function wordsOf(key: string, value: unknown, depth: number = 2): string[] {
  if (HARMLESS_KEYS.test(key)) return [];
  if (isObject(value))
    return depth ? Object.entries(value).flatMap((entry) => wordsOf(...entry, depth - 1)) : [];
  const texts = (Array.isArray(value) ? value : [value]).filter((item) => typeof item === 'string');
  if (texts.length > 0) return DESCRIBING_KEYS.test(key) ? texts : [];
  return isOn(value) ? [asWords(key)] : [];
}

/** Cells by name, a grid with blanks in one string, or numbers beside an empty board. */
function holdsCells(value: unknown, puzzle: Puzzle): boolean {
  if (typeof value !== 'string' && typeof value !== 'object') return false;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const isGrid = text.length === puzzle.size ** 2 && /^[\d.]*$/.test(text) && /[0.]/.test(text);
  if ((isGrid && /[1-9]/.test(text)) || CELL_NAMES.test(text)) return true;
  const digits = text.replace(/\d{4}-\d\d-\S+|\D/g, '').length;
  return !isFilledIn(puzzle) && digits >= (Array.isArray(value) ? 1 : FEWEST_DIGITS);
}

function warningFor(key: string, value: unknown, puzzle: Puzzle): Message | undefined {
  // `text` is how our own files repeat a puzzle in another format.
  if (key === 'text' && isFilledIn(puzzle)) return undefined;
  const words = wordsOf(key, value).join(', ');
  const [word] = mentionsIn(words).find((mention) => isLacking(mention, { puzzle, format: 'json' })) ?? [];
  if (word) return readingWarning('json-key-mentions', { key, word });
  const isBare = !puzzle.box && !replacesBoxes(puzzle) && !hasClues(puzzle);
  if (isBare && BOX_WORDS.test(words)) return readingWarning('json-without-box');
  const mayBeParks = !puzzle.parks && PARK_KEYS.test(words) && Number(value) < puzzle.size;
  return mayBeParks || holdsCells(value, puzzle) ? readingWarning('json-key-left-out', { key }) : undefined;
}

/** For a valid puzzle. */
export function otherKeyWarnings(puzzle: Puzzle): Message[] {
  const others = Object.keys(puzzle).filter(isOther);
  const unread = others.length > 0 && unreadKey(puzzle);
  if (unread) return [readingWarning('json-key-left-out', { key: unread })];
  return others.flatMap((key) => warningFor(key, Reflect.get(puzzle, key), puzzle) ?? []).slice(0, 3);
}
