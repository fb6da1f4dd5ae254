// What can be chosen about a worksheet. Nothing here loads a font, so forms and flags can check choices early.

import { paperWords } from '../language/areas/paper.ts';
import type { OptionName, TextPlace } from '../language/en/errors/print.ts';
import type { PaperWord } from '../language/facts/paper.ts';
import { type LanguageOptions, languageOf } from '../language/languages.ts';
import type { RuleId } from '../model/rules.ts';
import { isWithinOneEdit } from '../model/spelling.ts';
import { printError } from './errors.ts';
import { type Paper, type PaperSize, paperSizeOf } from './paper.ts';
import { ruleWords } from './rules.ts';

export const PER_PAGE_CHOICES = [1, 2, 4, 6] as const;
const LINK_STYLES = ['qr', 'text'] as const;
export const CHAPTER_CHOICES = ['size-level', 'size', 'level', 'none'] as const;
const BOOK_OPTIONS = ['subtitle', 'author', 'imprint', 'chapters'] as const;
const WORKED_STYLES = ['standard', 'plain'] as const;

export const MAX_PUZZLES = 5000;
const MAX_PUPILS = 500;
const MAX_FIRST_NUMBER = 99_999;
export const MIN_CELL_MM = 4;
const MAX_LENGTHS = { title: 120, rules: 4000, word: 40, baseUrl: 300 };

/** A rule that captions name has its id for a key, but for the one that was released as `line`. */
export type Words = Record<PaperWord | RuleId | 'line', string>;

/** The words that a worksheet and its key have beside the rules. */
export function wordsIn(lang?: string): Words {
  return { ...paperWords.in(lang).words, ...ruleWords(lang) } as Words;
}

export type Chapters = (typeof CHAPTER_CHOICES)[number];
export type PerPage = (typeof PER_PAGE_CHOICES)[number];

export interface LayoutOptions extends LanguageOptions {
  /** By default `a4`, and `6x9in` for a book. */
  paper?: Paper;
  /** By default, as many as leave room to write. */
  perPage?: PerPage;
  /** The exact side of a cell. By default the grids fill the page. */
  cellMm?: number;
  /** By default, the kind of puzzle. */
  title?: string;
  /** Lines for a name and a date. This and the next six are on by default. */
  nameLine?: boolean;
  numbers?: boolean;
  levels?: boolean;
  /** Each puzzle's own `title` and `author`. */
  credits?: boolean;
  /** One's own text, with a paragraph to a line, or `false` for none. */
  rules?: string | boolean;
  /** The pictured example beside the rules. */
  example?: boolean;
  /** The answer key, on pages of its own. */
  key?: boolean;
  /** Step-by-step solutions: of every puzzle, or of this many at the start of each sheet or chapter. */
  worked?: boolean | number;
  /** `plain` is for children: cells have letters, and there are no pencil marks. Either turns `worked` on. */
  workedStyle?: (typeof WORKED_STYLES)[number];
  /** Put the puzzles in order of difficulty. */
  rising?: boolean;
  /** How many pupils, or their names. The puzzles are dealt out, so that each gets different ones. */
  pupils?: number | readonly string[];
  /** Where the app is hosted. Each puzzle gets a link that opens it there. */
  baseUrl?: string;
  /** `qr` by default. */
  link?: (typeof LINK_STYLES)[number];
  /** Replacements for single words, as for a language that is not built in. */
  words?: Partial<Words>;
  /** The number of the first puzzle; 1 by default. */
  firstNumber?: number;
  /** Pages to be bound, with a title page, contents and chapters. The options below need it. */
  book?: boolean;
  /** By default, the number and the sizes of the puzzles. */
  subtitle?: string;
  author?: string;
  /** For the back of the title page, with a paragraph to a line. */
  imprint?: string;
  /** What starts a new chapter; `size-level` by default. With `none` the puzzles keep their order. */
  chapters?: Chapters;
}

type Unset = 'perPage' | 'cellMm' | 'title' | 'baseUrl' | 'subtitle' | 'author' | 'imprint';

/** Checked options, with the defaults filled in. */
export interface Settings extends Required<Omit<LayoutOptions, Unset | 'paper'>>, Pick<LayoutOptions, Unset> {
  paper: PaperSize;
  worked: number;
  /** A name for each pupil, or '' for one who is not named. Empty if all get the same sheet. */
  pupils: readonly string[];
  words: Words;
}

export function oneOf<T>(option: OptionName, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw printError('print-choice', { option, value, choices });
}

function wholeNumber(option: OptionName, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw printError('print-range', { option, value, low, high });
}

/** Accents joined to their letters, and any white space but a no-break space made one plain space. */
function tidy(place: TextPlace, text: string, most: number): string {
  if (typeof text !== 'string') throw printError('print-not-text', { place, value: text });
  if (text.length > most) throw printError('print-text-too-long', { place, length: text.length, most });
  return text
    .normalize()
    .replace(/[^\S\u00a0\u202f]+/g, ' ')
    .trim();
}

function readParagraphs(kind: 'rules' | 'imprint', text: string): string {
  const tidied = (part: string): string => tidy({ kind }, part, MAX_LENGTHS.rules);
  if (tidied(text) === '') return '';
  const paragraphs = text.split(/[\r\n\u2028\u2029]/).map(tidied);
  return paragraphs.filter(Boolean).join('\n');
}

function readRules(rules: string | boolean): string | boolean {
  if (typeof rules === 'boolean') return rules;
  const text = readParagraphs('rules', rules);
  if (text === '') throw printError('print-rules-empty');
  return text;
}

function readPupils(pupils: LayoutOptions['pupils']): string[] {
  if (pupils === undefined) return [];
  const count = Array.isArray(pupils) ? pupils.length : (pupils as number);
  wholeNumber('pupils', count, 1, MAX_PUPILS);
  if (typeof pupils === 'number') return new Array<string>(count).fill('');
  return pupils.map((name, index) => tidy({ kind: 'pupil', index }, name, MAX_LENGTHS.word));
}

function readWords(words: Partial<Words>, lang: string): Words {
  const builtIn = wordsIn(lang);
  const entries = Object.entries(words).map(([key, word]) => [
    oneOf('words', key, Object.keys(builtIn)),
    tidy({ kind: 'word', key }, word, MAX_LENGTHS.word),
  ]);
  return { ...builtIn, ...Object.fromEntries(entries) };
}

function readBaseUrl(text: string): string {
  const address = tidy({ kind: 'baseUrl' }, text, MAX_LENGTHS.baseUrl);
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url) throw printError('print-base-url', { value: text });
  // A fragment would open another of the app's pages, and an old puzzle would win over the new one.
  url.hash = '';
  url.searchParams.delete('puzzle');
  return url.href;
}

export function readCellMm(cellMm: number): number {
  if (Number.isFinite(cellMm) && cellMm >= MIN_CELL_MM) return cellMm;
  throw printError('print-cell-size', { value: cellMm, least: MIN_CELL_MM });
}

export function readTitle(title: string): string {
  return tidy({ kind: 'title' }, title, MAX_LENGTHS.title);
}

function readBookOptions(options: LayoutOptions): Pick<Settings, 'book' | (typeof BOOK_OPTIONS)[number]> {
  const { book = false, subtitle, author, imprint, chapters = 'size-level' } = options;
  const stray = BOOK_OPTIONS.find((option) => options[option] !== undefined);
  if (stray && !book) throw printError('print-needs-book', { option: stray });
  if (book && options.pupils !== undefined) throw printError('print-book-for-pupils');
  return {
    book,
    subtitle: subtitle === undefined ? undefined : tidy({ kind: 'subtitle' }, subtitle, MAX_LENGTHS.title),
    author: author === undefined ? undefined : tidy({ kind: 'author' }, author, MAX_LENGTHS.title),
    imprint: imprint === undefined ? undefined : readParagraphs('imprint', imprint),
    chapters: oneOf('chapters', chapters, CHAPTER_CHOICES),
  };
}

/** What the puzzles of a chapter have in common. Outside a book, nothing. */
export function chaptersBy({ book, chapters }: Settings): { size: boolean; level: boolean } {
  return { size: book && chapters.includes('size'), level: book && chapters.includes('level') };
}

/** Rating takes far longer than solving. */
export function needsLevels(settings: Settings): boolean {
  return settings.levels || settings.rising || chaptersBy(settings).level;
}

/** An option that was ignored would cost a stack of paper. */
function refuseMisspelt(options: object, settings: Settings): Settings {
  for (const key of Object.keys(options)) {
    if (Object.hasOwn(settings, key)) continue;
    const meant = Object.keys(settings).find((name) =>
      isWithinOneEdit(key.toLowerCase(), name.toLowerCase()),
    );
    throw printError('print-unknown-option', { key, meant });
  }
  return settings;
}

/** Throws `PuzzleError` for a choice that makes no sense. */
export function settingsOf(options: LayoutOptions): Settings {
  const { perPage, cellMm, title, baseUrl, workedStyle, worked = Boolean(workedStyle) } = options;
  const {
    nameLine = true,
    numbers = true,
    levels = true,
    credits = true,
    example = true,
    key = true,
    rising = false,
  } = options;
  if (options.link && baseUrl === undefined) throw printError('print-link-needs-url');
  const lang = languageOf(options.lang);
  return refuseMisspelt(options, {
    ...{ lang, nameLine, numbers, levels, credits, example, key, rising },
    ...readBookOptions(options),
    paper: paperSizeOf(options.paper ?? (options.book ? '6x9in' : 'a4')),
    firstNumber: wholeNumber('firstNumber', options.firstNumber ?? 1, 1, MAX_FIRST_NUMBER),
    perPage: perPage === undefined ? undefined : oneOf('perPage', perPage, PER_PAGE_CHOICES),
    cellMm: cellMm === undefined ? undefined : readCellMm(cellMm),
    title: title === undefined ? undefined : readTitle(title),
    rules: readRules(options.rules ?? true),
    worked: wholeNumber('worked', worked === true ? MAX_PUZZLES : Number(worked), 0, MAX_PUZZLES),
    workedStyle: oneOf('workedStyle', workedStyle ?? 'standard', WORKED_STYLES),
    pupils: readPupils(options.pupils),
    baseUrl: baseUrl === undefined ? undefined : readBaseUrl(baseUrl),
    link: oneOf('link', options.link ?? 'qr', LINK_STYLES),
    words: readWords(options.words ?? {}, lang),
  });
}

/** "25", "25 pupils", "class of 25", "25人". A name such as "Ben 2" or "4b" is no count. */
const PUPIL_COUNT =
  /^(?:(?:a )?(?:class|group) of |(?:about|for|x|×) ?)?(-?[\d.]+)(?:\s+\p{L}\D*|[×x人名]|\p{L}{4,})?$/iu;

/** What a teacher types for `pupils`: a number, or names separated by commas, semicolons or line ends. */
export function parsePupils(text: string): number | string[] {
  const separator = /[\r\n]/.test(text.trim()) ? /[\r\n]/ : text.includes(';') ? ';' : /[,،、，]/;
  const names = text
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
  const count = names.length === 1 && PUPIL_COUNT.exec(names[0].normalize('NFKC'));
  return count ? Number(count[1]) : names;
}

/** Refuses, before any work is done, a number of puzzles that cannot be printed. */
export function assertPuzzleCount(count: number, pupils: number): void {
  if (count === 0) throw printError('print-no-puzzle');
  if (count > MAX_PUZZLES) throw printError('print-too-many', { most: MAX_PUZZLES });
  if (pupils > 0 && count % pupils !== 0)
    throw printError('print-unequal-shares', { pupils, count, enough: Math.ceil(count / pupils) * pupils });
}
