// What can be chosen about a worksheet. Nothing here loads a font, so forms and flags can check choices early.
import { PuzzleError } from '../data/errors.ts';
import { listInWords, quoted } from '../language/en/names.ts';
import { isWithinOneEdit } from '../model/keys.ts';

const PAPERS = ['a4', 'letter'] as const;
export const PER_PAGE_CHOICES = [1, 2, 4, 6] as const;
const LINK_STYLES = ['qr', 'text'] as const;

export const MAX_PUZZLES = 5000;
const MAX_PUPILS = 500;
export const MIN_CELL_MM = 4;
const MAX_LENGTHS = { title: 120, rules: 4000, word: 40, baseUrl: 300 };

/** The words that a worksheet and its key have beside the rules. */
export const WORDS = {
  name: 'Name',
  date: 'Date',
  sheet: 'Sheet',
  answers: 'Answers',
  page: 'page',
  number: 'No.',
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  expert: 'expert',
  extreme: 'extreme',
  parks: 'parks',
  diagonals: 'diagonals',
  sums: 'sums',
  line: 'single line',
} as const;

export type Words = Record<keyof typeof WORDS, string>;
export type Paper = (typeof PAPERS)[number];
export type PerPage = (typeof PER_PAGE_CHOICES)[number];

export interface LayoutOptions {
  /** `a4` by default. */
  paper?: Paper;
  /** By default, as many as leave room to write. */
  perPage?: PerPage;
  /** The exact side of a cell. By default the grids fill the page. */
  cellMm?: number;
  /** By default, the kind of puzzle. */
  title?: string;
  /** Lines for a name and a date. This and the next five are on by default. */
  nameLine?: boolean;
  numbers?: boolean;
  levels?: boolean;
  /** One's own text, with a paragraph to a line, or `false` for none. */
  rules?: string | boolean;
  /** The pictured example beside the rules. */
  example?: boolean;
  /** The answer key, on pages of its own. */
  key?: boolean;
  /** Step-by-step solutions: of every puzzle, or of this many at the start of each sheet. */
  worked?: boolean | number;
  /** Put the puzzles in order of difficulty. */
  rising?: boolean;
  /** How many pupils, or their names. The puzzles are dealt out, so that each gets different ones. */
  pupils?: number | readonly string[];
  /** Where the app is hosted. Each puzzle gets a link that opens it there. */
  baseUrl?: string;
  /** `qr` by default. */
  link?: (typeof LINK_STYLES)[number];
  /** Replacements for `WORDS`, for other languages. */
  words?: Partial<Words>;
}

type Unset = 'perPage' | 'cellMm' | 'title' | 'baseUrl';

/** Checked options, with the defaults filled in. */
export interface Settings extends Required<Omit<LayoutOptions, Unset>>, Pick<LayoutOptions, Unset> {
  worked: number;
  /** A name for each pupil, or '' for one who is not named. Empty if all get the same sheet. */
  pupils: readonly string[];
  words: Words;
}

export function oneOf<T>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new PuzzleError(`${name} is ${quoted(value)}, but must be ${listInWords(choices.map(String), 'or')}`);
}

function wholeNumber(name: string, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new PuzzleError(`${name} is ${quoted(value)}, but must be a whole number from ${low} to ${high}`);
}

/** Accents joined to their letters, and any white space but a no-break space made one plain space. */
function tidy(name: string, text: string, maxLength: number): string {
  if (typeof text !== 'string') throw new PuzzleError(`${name} is ${quoted(text)}, but must be text`);
  if (text.length > maxLength) {
    throw new PuzzleError(`${name} has ${text.length} characters, but there is room for ${maxLength}`);
  }
  return text
    .normalize()
    .replace(/[^\S\u00a0\u202f]+/g, ' ')
    .trim();
}

function readRules(rules: string | boolean): string | boolean {
  if (typeof rules === 'boolean') return rules;
  if (tidy('the rules text', rules, MAX_LENGTHS.rules) === '')
    throw new PuzzleError('the rules text is empty');
  const paragraphs = rules.split(/[\r\n\u2028\u2029]/).map((line) => tidy('', line, MAX_LENGTHS.rules));
  return paragraphs.filter(Boolean).join('\n');
}

function readPupils(pupils: LayoutOptions['pupils']): string[] {
  if (pupils === undefined) return [];
  const count = Array.isArray(pupils) ? pupils.length : (pupils as number);
  wholeNumber('the number of pupils', count, 1, MAX_PUPILS);
  if (typeof pupils === 'number') return new Array<string>(count).fill('');
  return pupils.map((name, at) => tidy(`the name of pupil ${at + 1}`, name, MAX_LENGTHS.word));
}

function readWords(words: Partial<Words>): Words {
  const entries = Object.entries(words).map(([key, word]) => [
    oneOf('a word to replace', key, Object.keys(WORDS)),
    tidy(`the word for "${key}"`, word, MAX_LENGTHS.word),
  ]);
  return { ...WORDS, ...Object.fromEntries(entries) };
}

function readBaseUrl(text: string): string {
  const address = tidy('the base URL', text, MAX_LENGTHS.baseUrl);
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url)
    throw new PuzzleError(`the base URL is ${quoted(text)}, but must be like https://example.org/play/`);
  // A fragment would open another of the app's pages, and an old puzzle would win over the new one.
  url.hash = '';
  url.searchParams.delete('puzzle');
  return url.href;
}

export function readCellMm(cellMm: number): number {
  if (Number.isFinite(cellMm) && cellMm >= MIN_CELL_MM) return cellMm;
  throw new PuzzleError(`the cell size is ${quoted(cellMm)} mm, but must be at least ${MIN_CELL_MM} mm`);
}

export function readTitle(title: string): string {
  return tidy('the title', title, MAX_LENGTHS.title);
}

/** An option that was ignored would cost a stack of paper. */
function refuseMisspelt(options: object, settings: Settings): Settings {
  for (const key of Object.keys(options)) {
    if (Object.hasOwn(settings, key)) continue;
    const meant = Object.keys(settings).find((name) =>
      isWithinOneEdit(key.toLowerCase(), name.toLowerCase()),
    );
    throw new PuzzleError(`unknown option ${quoted(key)}${meant ? `: did you mean "${meant}"?` : ''}`);
  }
  return settings;
}

/** Throws `PuzzleError` for a choice that makes no sense. */
export function settingsOf(options: LayoutOptions): Settings {
  const { perPage, cellMm, title, baseUrl, worked = false } = options;
  const {
    nameLine = true,
    numbers = true,
    levels = true,
    example = true,
    key = true,
    rising = false,
  } = options;
  if (options.link && baseUrl === undefined) throw new PuzzleError('a link needs a base URL to point to');
  return refuseMisspelt(options, {
    ...{ nameLine, numbers, levels, example, key, rising },
    paper: oneOf('the paper', options.paper ?? 'a4', PAPERS),
    perPage: perPage === undefined ? undefined : oneOf('the number a page', perPage, PER_PAGE_CHOICES),
    cellMm: cellMm === undefined ? undefined : readCellMm(cellMm),
    title: title === undefined ? undefined : readTitle(title),
    rules: readRules(options.rules ?? true),
    worked: wholeNumber('worked', worked === true ? MAX_PUZZLES : Number(worked), 0, MAX_PUZZLES),
    pupils: readPupils(options.pupils),
    baseUrl: baseUrl === undefined ? undefined : readBaseUrl(baseUrl),
    link: oneOf('the link', options.link ?? 'qr', LINK_STYLES),
    words: readWords(options.words ?? {}),
  });
}

/** What a teacher types for `pupils`: a number, or names separated by commas, semicolons or line ends. */
export function parsePupils(text: string): number | string[] {
  if (/^\s*-?[\d.]+\s*$/.test(text)) return Number(text);
  const separator = /[\r\n]/.test(text.trim()) ? /[\r\n]/ : text.includes(';') ? ';' : /[,،、，]/;
  return text
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Refuses, before any work is done, a number of puzzles that cannot be printed. */
export function assertPuzzleCount(count: number, pupils: number): void {
  if (count === 0) throw new PuzzleError('there is no puzzle to print');
  if (count > MAX_PUZZLES)
    throw new PuzzleError(`one file holds up to ${MAX_PUZZLES} puzzles: print these in parts`);
  if (pupils > 0 && count % pupils !== 0) {
    const enough = Math.ceil(count / pupils) * pupils;
    throw new PuzzleError(
      `${pupils} pupils cannot get equal shares of ${count}: that takes ${enough} puzzles`,
    );
  }
}
