// A key that is misspelt, or that holds what we do not read, must never be ignored: the puzzle would silently lose
// a side of clues or a rule.
import { type Puzzle, SIDES } from '../data/puzzle.ts';
import { puzzleError } from './checks.ts';
import { ANSWER_NAMES, FOREIGN_RULES, sideNamed } from './key-names.ts';
import { marksCells, RULES } from './rules.ts';
import { isWithinOneEdit } from './spelling.ts';

type Fields = Record<string, unknown>;
/** The error that a key calls for, if its value does. */
type Refusal = (value: unknown, puzzle?: Puzzle) => Error | false | undefined;

export const PUZZLE_KEYS: readonly (keyof Puzzle)[] = [
  ...new Set(['size', ...SIDES, 'givens', ...RULES.flatMap(({ keys }) => keys), 'symbols'] as const),
];

export const OUR_KEYS: ReadonlySet<string> = new Set(PUZZLE_KEYS);
const CONTENT_KEYS = PUZZLE_KEYS.filter((key) => key !== 'box' && key !== 'symbols');

const MISTAKEN_KEYS = new Map<string, 'givens-key' | 'box-key' | 'clues-key'>([
  ['grid', 'givens-key'],
  ['board', 'givens-key'],
  ['cells', 'givens-key'],
  ['boxes', 'box-key'],
  ['clues', 'clues-key'],
]);
/** These patterns meet a key as words in lower case, each after a space. */
const FOREIGN_RULE = new RegExp(` (?:${FOREIGN_RULES})s?\\b`);
/** These are everyday words too, as in `wrapText`, so the word that follows is captured. */
const RULE_BY_OTHER_NAME =
  /^(?: is| has| use)? (?:killer|jigsaw|irregular|odd|even|sudoku x|x sudoku|diagonal|wrap|quadruples|futoshiki|inequalities|greater than|gaps|consecutive)( \w+)?$/;
const COMMON_RULES = /arrow|clone|(?<!non ?)consecutive/;
const OF_RULE = / (?:rule|constraint|sudoku|mode|enabled|odd even)/;
const NAMES_KIND = / (?:variant|rule|constraint|type|kind|mode|genre)s?$/;
const NAMES_PART =
  / (?:hint|puzzle|problem|clue|constraint|side|edge|view|row|col|column|cage|region|given|grid|board|cell|initial|start|prefilled|fixed|matrix)s?\b/;
/** Of those, the names that cannot be for givens, and those that may be for anything. */
const NO_GIVENS = / (?:clue|constraint|side|edge|view|row|col|column|cage|region)s?\b/;
const ANY_PART = / (?:hint|puzzle|problem)/;
/** The last word tells what a key holds: `cellValues` holds cells, and `cellTimes` does not. Areas take any shape. */
const ENDS_IN_PART = new RegExp(`${NAMES_PART.source}(?: data| list| values| numbers)?$| cage| region`);
const GRID_AFTER_WORD = /\b (?:grid|board|cell)s?$/;
/** An answer, a state of play, or a measure. */
const ABOUT_PART =
  /^ (?:final|show|related|completed) |^ (?:result|filled|user|player|current) (?:grid|board)$| (?:used|counts|size|per|date|puzzle ids|days|widths|selected|color|style|params|hyper parameters|view box|clone of)\b/;

/** In a sentence, these name no rule. */
const EVERYDAY =
  /(?:arrows?|(?<!non.?)consecutive)(?=(?:\W+\w+){3})|the arrows?|need not be \S+|\bno \S+(?=\.|$)/gi;
const SETTINGS = /^(?:rule|variant|option|setting|constraint)s?$/;
const OTHER_GRIDS = /^(?:entries|candidates|notes|tags|id|result|output)$/;

const MAX_REMEMBERED_KEYS = 1000;
const DEEPEST = 4;

const isAboveZero = (value: unknown): boolean => typeof value === 'number' && value > 0;

/** A list with numbers or blanks in it, however deep it lies, or marks on cells. */
function holdsNumbers(value: unknown, depth: number = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null || depth === 0) return false;
  const isCell = (item: unknown): boolean =>
    item === null || (typeof item !== 'object' && /^[\d.]+$/.test(String(item)));
  // A pair on its own is a size, a time or one cell's place.
  if (Array.isArray(value) ? (depth < DEEPEST || value.length > 2) && value.some(isCell) : 'row' in value)
    return true;
  return Object.values(value).some((item) => holdsNumbers(item, depth - 1));
}

/** Nested, or more than a few numbers. */
function mayBeMarks(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    Object.values(value ?? {}).some((item, at) => at > 2 || typeof item === 'object')
  );
}

function isPackedSide(value: unknown): boolean {
  return typeof value === 'number' ? value > 999 : typeof value === 'string' && /^[\d., ]{3,}$/.test(value);
}

export function isOn(value: unknown): boolean {
  return typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value) && value !== 'none';
}

export function asWords(text: string): string {
  return ` ${text.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\W_]+/g, ' ')}`.toLowerCase();
}

function refusalOf(key: string): Refusal {
  const lowerCase = key.toLowerCase();
  const words = asWords(key);
  const mistake = MISTAKEN_KEYS.get(lowerCase);
  const misspelt = PUZZLE_KEYS.find((known) => isWithinOneEdit(lowerCase, known.toLowerCase()));
  const meant = misspelt ?? sideNamed(key);
  // More than four rows are no sides: some call a Sudoku's givens its clues.
  const isGrid = (value: unknown): boolean => Array.isArray(Object(value)[4]);
  if (mistake)
    return (value) => puzzleError(mistake === 'clues-key' && isGrid(value) ? 'givens-key' : mistake, { key });
  // `"region": "US"` and `"pages": [12, 13]` hold no marks, and so are no slips.
  const hasMarks = RULES.some((rule) => rule.keys[0] === misspelt && marksCells(rule));
  const isSlip = (value: unknown): unknown =>
    hasMarks ? mayBeMarks(value) : misspelt || holdsNumbers(value);
  if (meant)
    return (value) =>
      (isSlip(value) || (key.length > 2 && isPackedSide(value))) &&
      puzzleError('mistaken-key', { key, meant });
  if (ANSWER_NAMES.test(key) || ABOUT_PART.test(words)) return () => false;
  const other = RULE_BY_OTHER_NAME.exec(words);
  const namesRule = other || FOREIGN_RULE.test(words);
  const isPlainRule =
    (other && !other[1]) || OF_RULE.test(words) || FOREIGN_RULE.test(words.replace(COMMON_RULES, ''));
  const namesKind = NAMES_KIND.test(words);
  const namesPart = NAMES_PART.test(words);
  return (value, puzzle) => {
    const named = namesKind && isOn(value) && FOREIGN_RULE.exec(asWords(namesIn(value)))?.[0].trim();
    // A switch or a count such as `arrowKeys`, `maxConsecutive` or `"gaps": 40` may be about something else.
    const isBrief = value === true || typeof value === 'number';
    const mayPass = puzzle && isBrief && (!isPlainRule || Number(value) > puzzle.size);
    const isRule = namesRule && !mayPass;
    if (named || (isRule && isOn(value))) return puzzleError('unknown-rule', { key, rule: named || key });
    const isPart = namesPart && holdsNumbers(value) && (!puzzle || holdsLackingPart(words, value, puzzle));
    return isPart && puzzleError('unread-key', { key });
  };
}

/** The texts in a value, and those of its keys that are switched on. */
function namesIn(value: unknown): string {
  if (typeof value === 'string') return value.replace(EVERYDAY, '');
  const entries = Object.entries(value ?? {}).filter(([, item]) => isOn(item));
  return entries
    .map(([key, item]) => `${key} ${typeof item === 'string' ? namesIn(item) : item.type}`)
    .join();
}

/** A file has the same few keys in each of its records, so each is judged once. */
export function remembered<Verdict>(judge: (key: string) => Verdict): (key: string) => Verdict {
  const verdicts = new Map<string, Verdict>();
  return (key) => {
    const verdict = verdicts.get(key) ?? judge(key);
    if (verdicts.size < MAX_REMEMBERED_KEYS) verdicts.set(key, verdict);
    return verdict;
  };
}

const refusalFor = remembered(refusalOf);

/** Whether the key is one of ours, or may be refused for what it holds. */
export function holdsPuzzlePart(key: string, value: unknown): boolean {
  return OUR_KEYS.has(key) || Boolean(refusalFor(key)(value));
}

/** Whether it has clues, givens or marks under our keys. */
export function isFilledIn(record: object): boolean {
  return CONTENT_KEYS.some((key) => Array.isArray((record as Fields)[key]));
}

/** Whether it has the shape of a side, of all four, or of a grid with blanks. */
function fitsBoard(value: unknown, size: number): boolean {
  const cells = Array.isArray(value) ? value.flat() : [];
  const fits = cells.length === size ** 2 ? cells.includes(0) : [size, 4 * size].includes(cells.length);
  return fits && cells.every((cell) => Number.isInteger(cell) && cell <= size);
}

/** Whether a key of no known meaning has the shape of a part, or names one and has a long text with digits. */
export function looksLikePart(key: string, value: unknown, size: number): boolean {
  if (OTHER_GRIDS.test(key) || ANSWER_NAMES.test(key)) return false;
  return typeof value === 'string'
    ? NAMES_PART.test(asWords(key)) && /[\d.].{10}/s.test(value)
    : fitsBoard(value, size);
}

/** Whether a key that names a part plainly holds one that the puzzle lacks. The readers warn of the others. */
function holdsLackingPart(words: string, value: unknown, puzzle: Puzzle): boolean {
  const { size } = puzzle;
  const sorted = (clues: unknown[]): string => clues.filter(isAboveZero).sort().join();
  const items = Object.values(value as object);
  const numbers = items.flat();
  if (!isFilledIn(puzzle)) return true;
  if (numbers.length > 2 && !numbers.some(Boolean)) return false;
  const isList = NO_GIVENS.test(words) && numbers.length === 4 * size;
  if (isList && sorted(numbers) === sorted(SIDES.flatMap((side) => puzzle[side]))) return false;
  if (puzzle.givens && !NO_GIVENS.test(words) && (puzzle.box || puzzle.top || !ANY_PART.test(words)))
    return false;
  // With no blank, a `predictedGrid` is an answer, and with no heights, `errorCells` are only places.
  const lacksGivens =
    numbers.length === size ** 2
      ? numbers.every(isAboveZero)
      : items.every((item) => Object.keys(item ?? {}).length < 3);
  if (lacksGivens && !NAMES_PART.test(words.replace(GRID_AFTER_WORD, ''))) return false;
  return ENDS_IN_PART.test(words) || fitsBoard(value, size);
}

/** The record has a sound size, or none. */
export function refuseMistakenKeys(record: object): void {
  const puzzle = record as Puzzle;
  for (const key in record) {
    if (OUR_KEYS.has(key)) continue;
    const value = (record as Fields)[key];
    const error = refusalFor(key)(value, puzzle);
    if (error) throw error;
    const isLost = (own: string): boolean =>
      own !== 'symbols' && isOn(Object(value)[own]) && !(own in record);
    // An empty board is hardly what was meant, if another key looks like a puzzle.
    const isMeant = !isFilledIn(record) && looksLikePart(key, value, puzzle.size);
    if (isMeant || (SETTINGS.test(key) && PUZZLE_KEYS.some(isLost))) throw puzzleError('unread-key', { key });
  }
}
