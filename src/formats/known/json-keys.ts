// Accounts for the keys of a JSON puzzle that are not ours. The model refuses those that plainly hold a part of it.
// Any other that may hold one, or speaks of a rule, gets a warning here. The patterns meet a key as `asWords` has it.
import type { Message } from '../../data/errors.ts';
import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { readingWarning } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES, sideNamed } from '../../model/key-names.ts';
import {
  asWords,
  holdsPuzzlePart,
  isFilledIn,
  isOn,
  looksLikePart,
  OUR_KEYS,
  remembered,
} from '../../model/keys.ts';
import { givensOf } from '../flat.ts';
import { foreignSideNamed } from '../input/side-names.ts';
import { replacesBoxes } from '../rules.ts';
import { isLacking, type Mention, mentionsIn } from '../text/mentions.ts';

const ORIGIN = 'id|uuid|hash|code|seed|date|time|timestamp|at|source|file|author|user|username|model|split';
const MEASURES = 'grade|rating|difficulty|level|symmetry|(?<=^ )count';
const PLAY = 'entries|candidates|steps?|moves?|history|undo|selected|show|display|highlight|ui';
const ACCOUNTS = 'trace|explanation|reasoning|walkthrough';
/** Keys that tell where a puzzle comes from, how hard it is, or how it was played or solved. */
const HARMLESS_KEYS = new RegExp(` (?:${ORIGIN}|${MEASURES}|${PLAY}|${ACCOUNTS})\\b`);
/** These hold words or a player's notes, and never a part of the puzzle. */
const REMARKS = / (?:tags|notes)\b/;
/** An `x` under these is a placeholder, and no rule. */
const FREE_TEXTS = / (?:tags|notes?)\b|^ (?:title|name|comments?|description)$/;
/** Names for givens and marks, whatever shape their numbers have. */
const PART_KEYS = / (?:placed|revealed|locked|pinned|known|preset|areas|blocks|dots)\b/;
/** Other people's names for the parks, and for the boxes. */
const PARK_KEYS = / (?:empty|blanks?|max height|max value|tallest)\b/;
/** Rules whose names a title may use for other things, or that a key has run together. */
const RULE_SWITCHES =
  /^(?:no(?:touch|consecutive)|killercage|germanwhisper|betweenline|regionsum|entropic|magicsquare|cent(?:er|re)dot|knappdaneben|greaterthan|evenodd|oddeven|cylinder|mirror|(?:sum|product)clue)s?$/;
const BOX_WORDS = /sudoku|(?:box|block) ?(?:size|width|height|rows|cols)/;
/** In JSON: `"r1c2"`, `"0,1":`, `{"x":0,"y":1,"value":2}`, `[[0,1,2]]`, or lines as `[[[0,0],[0,1]]]`. */
const NAMED_CELLS =
  /"r\d+c\d+"|"\d+, ?\d+":|\{(?=[^{}]*"(?:r|row|x)":)(?:"\w+":\d+,){2}"\w+":\d+\}|^\[(?:\[\d,\d,\d\],?)+\]$|^\[(?:\[(?:\[\d,\d\],?){2,}\],?)+\]$/i;
/** In a text, fewer digits are a name or a number, and no puzzle. */
const FEWEST_DIGITS = 6;
const DEEPEST = 3;
const MOST_WARNINGS = 3;

const mentionsInWords = (words: string): Mention[] => mentionsIn(words.replace(/([a-z])([A-Z])/g, '$1 $2'));

// A file has the same few keys, and often the same texts, in each of its records.
const wordsOfKey = remembered(asWords);
const mentionsInShort = remembered(mentionsInWords);
const isHarmless = remembered((key) => HARMLESS_KEYS.test(asWords(key)));
export const mayBeSide: (key: string) => boolean = remembered(
  (key) => (sideNamed(key) ?? foreignSideNamed(key)) !== undefined,
);
const isOther = remembered((key) => !ANSWER_NAMES.test(key) && !isHarmless(key));

/** What a key says in words: its name if it is switched on, or its text. */
function wordsOf(key: string, value: unknown, depth: number = 0): string[] {
  if (isHarmless(key) || depth > DEEPEST || !isOn(value)) return [];
  const name = wordsOfKey(key);
  if (typeof value === 'object') {
    const items = Object.entries(value ?? {}).filter(
      ([, item]) => !Array.isArray(value) || typeof item !== 'number',
    );
    return items.flatMap(([inner, item]) => wordsOf(Array.isArray(value) ? key : inner, item, depth + 1));
  }
  if (typeof value !== 'string' || /^(?:true|[1-9])$/.test(value))
    return [name.replace(/^ is x$/, 'Sudoku X')];
  if (/^x$/i.test(value) && !FREE_TEXTS.test(name)) return ['Sudoku X'];
  return [/^ (?:range|heights)$/.test(name) ? `${name} ${value}` : value];
}

/** A grid, as text or in lists, that is neither the puzzle's own nor an answer: it has blanks, or labels areas. */
function isOtherGrid(json: string, puzzle: Puzzle): boolean {
  if (json.length < puzzle.size ** 2) return false;
  const cells = json
    .replace(/\\n|"\w+":/g, '')
    .replace(/null|""|[._-]/g, '0')
    .replace(/[\s",[\]{}/]/g, '');
  const isGrid = cells.length === puzzle.size ** 2 && /^\d*$/.test(cells) && /[1-9]/.test(cells);
  return isGrid && /0|(\d)\1\1/.test(cells) && cells !== givensOf(puzzle).flat().join('');
}

function mayHoldPart(key: string, value: unknown, puzzle: Puzzle): boolean {
  const isSide = mayBeSide(key);
  if (typeof value !== 'string' && typeof value !== 'object' && !isSide) return false;
  const json = JSON.stringify(value);
  const isNamed = (isSide && typeof value === 'object') || PART_KEYS.test(wordsOfKey(key));
  if (isNamed ? /[1-9]/.test(json) : isSide && json.replace(/[^\d._-]/g, '').length === puzzle.size)
    return true;
  if (isOtherGrid(json, puzzle) || NAMED_CELLS.test(json)) return true;
  const digits = isFilledIn(puzzle) ? 0 : json.replace(/\d{4}-\d\d-[^"]+|\D/g, '').length;
  return digits >= (Array.isArray(value) ? 1 : FEWEST_DIGITS);
}

/** Rows that hold each height once. Neither givens, clues nor a map of regions do. */
function isAnswer(value: object, size: number): boolean {
  const isFull = (row: unknown): boolean =>
    Array.isArray(row) && row.length === size && row.every((_, at) => row.includes(at + 1));
  return Array.isArray(value) && value.length === size && value.every(isFull);
}

/** By its shape, or by the name of a part above some numbers. */
function seemsPart(key: string, value: object, { size }: Puzzle): boolean {
  const isNamed = holdsPuzzlePart(key, value) && /[1-9]/.test(JSON.stringify(value));
  return looksLikePart(key, value, size) || (isNamed && !isAnswer(value, size));
}

function warningFor(key: string, value: unknown, puzzle: Puzzle): Message | undefined {
  if (typeof value === 'object' && value && seemsPart(key, value, puzzle)) {
    const isCopy = JSON.stringify(value) === JSON.stringify(puzzle.givens);
    return isCopy ? undefined : readingWarning('json-key-left-out', { key });
  }
  if (!isOther(key)) return undefined;
  // `text` is how our own files repeat a puzzle in another format, unless it is a sentence.
  if (key === 'text' && isFilledIn(puzzle) && !/[a-z]{2} [a-z]{2}/.test(String(value))) return undefined;
  const words = wordsOf(key, value).join(', ');
  const mentions = words.length < 100 ? mentionsInShort(words) : mentionsInWords(words);
  const [word] = mentions.find((mention) => isLacking(mention, { puzzle, format: 'json' })) ?? [];
  if (word) return readingWarning('json-key-mentions', { key, word });
  if (REMARKS.test(wordsOfKey(key))) return undefined;
  const isBare = !puzzle.box && !replacesBoxes(puzzle) && !hasClues(puzzle);
  if (isBare && BOX_WORDS.test(words.toLowerCase())) return readingWarning('json-without-box');
  const mayBeParks =
    !puzzle.parks && PARK_KEYS.test(words) && typeof value !== 'object' && Number(value) < puzzle.size;
  const isSwitch = value === true && RULE_SWITCHES.test(wordsOfKey(key).replaceAll(' ', ''));
  const mayBeRule = isSwitch || (typeof value !== 'object' && holdsPuzzlePart(key, value));
  return mayBeParks || mayBeRule || mayHoldPart(key, value, puzzle)
    ? readingWarning('json-key-left-out', { key })
    : undefined;
}

export function speaksOfRule(key: string, value: unknown): boolean {
  return mentionsInWords(wordsOf(key, value).join(', ')).length > 0;
}

/** For a valid puzzle. */
export function otherKeyWarnings(puzzle: Puzzle): Message[] {
  const others = Object.keys(puzzle).filter((key) => !OUR_KEYS.has(key));
  const warnings = others.flatMap((key) => warningFor(key, Reflect.get(puzzle, key), puzzle) ?? []);
  return warnings.slice(0, MOST_WARNINGS);
}
