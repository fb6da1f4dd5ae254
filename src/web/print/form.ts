// What the page's controls hold, and what that asks of the generator and the layout.

import type { ReadableFormat } from '../../formats/names.ts';
import type { ReadOptions } from '../../formats/records.ts';
import { printWords } from '../../language/areas/app/print.ts';
import { knownLanguage, type Language } from '../../language/languages.ts';
import type { ClueOrder } from '../../model/clue-order.ts';
import type { Order } from '../../print/new-puzzles.ts';
import {
  type Chapters,
  type LayoutOptions,
  type PerPage,
  parsePupils,
  settingsOf,
  type Words,
  wordsIn,
} from '../../print/options.ts';
import type { Paper } from '../../print/paper.ts';
import type { PictureOptions } from '../../print/picture.ts';
import { language, local } from '../language.ts';
import { kindsWished, type Wish } from './wish.ts';

export type PaperChoice = 'a4' | 'letter' | 'a5' | '6x9in' | '8x10in' | 'other';

export interface Form extends Wish, Required<Pick<PictureOptions, 'picture' | 'palette'>> {
  source: 'new' | 'collection' | 'own';
  /** Text, as typed; so are the other numbers that have no list to choose from. */
  count: string;
  bookCount: string;
  numberList: string;
  text: string;
  format: ReadableFormat | '';
  order: ClueOrder | '';
  symbols: string;
  pupils: string;
  title: string;
  subtitle: string;
  author: string;
  imprint: string;
  chapters: Chapters;
  paper: PaperChoice;
  bookPaper: PaperChoice;
  otherPaper: string;
  firstNumber: string;
  credits: boolean;
  /** Of the pages; '' for that of the app. */
  lang: Language | '';
  perPage: PerPage | 0;
  cellMm: string;
  nameLine: boolean;
  numbers: boolean;
  levels: boolean;
  rules: 'built-in' | 'own' | 'none';
  rulesText: string;
  example: boolean;
  words: Partial<Words>;
  key: boolean;
  worked: 'none' | 'first' | 'all';
  isPlain: boolean;
  link: 'none' | 'qr' | 'text';
  baseUrl: string;
}

/** Where the puzzles come from. */
export type Source =
  | ({ kind: 'new' } & Order)
  | { kind: 'collection'; numberList: string }
  | { kind: 'own'; text: string; reading: ReadOptions };

function lacking(part: keyof ReturnType<typeof printWords.in>['needs']): Error {
  return new Error(local(printWords).needs[part]);
}

/** Full-width digits count too. */
function wholeNumberIn(text: string, part: 'count' | 'firstNumber'): number {
  const digits = text.normalize('NFKC').trim();
  if (!/^0*[1-9]\d*$/.test(digits)) throw lacking(part);
  return Number(digits);
}

function pupilsOf({ pupils, book }: Form): LayoutOptions['pupils'] {
  return book || pupils.trim() === '' ? undefined : parsePupils(pupils);
}

function ownSource({ text, format, order, symbols }: Form): Source {
  if (text.trim() === '') throw lacking('puzzles');
  const reading = {
    format: format || undefined,
    order: order || undefined,
    symbols: symbols.trim() || undefined,
  };
  return { kind: 'own', text, reading };
}

export function sourceOf(form: Form): Source {
  if (form.source === 'collection')
    return { kind: 'collection', numberList: form.numberList.normalize('NFKC') };
  if (form.source === 'own') return ownSource(form);
  const count = wholeNumberIn(form.book ? form.bookCount : form.count, 'count');
  const pupils = settingsOf({ pupils: pupilsOf(form) }).pupils.length;
  return { kind: 'new', ...kindsWished(form), count, pupils };
}

function cellMmOf(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  const cellMm = Number(
    text
      .normalize('NFKC')
      .replace(',', '.')
      .replace(/mm\s*$/i, ''),
  );
  if (Number.isNaN(cellMm)) throw lacking('cellMm');
  return cellMm;
}

function rulesOf({ rules, rulesText }: Form): LayoutOptions['rules'] {
  if (rules !== 'own') return rules === 'built-in';
  if (rulesText.trim() === '') throw lacking('rulesText');
  return rulesText;
}

function paperOf({ book, paper, bookPaper, otherPaper }: Form): Paper {
  const choice = book ? bookPaper : paper;
  return choice === 'other' ? (otherPaper as Paper) : choice;
}

function bookOptionsOf(form: Form): LayoutOptions {
  const [subtitle, author, imprint] = [form.subtitle, form.author, form.imprint].map(
    (text) => text.trim() || undefined,
  );
  return { book: true, subtitle, author, imprint, chapters: form.chapters };
}

export function layoutOptionsOf(form: Form): LayoutOptions {
  const { nameLine, numbers, levels, credits, example, key, rising } = form;
  const words = Object.entries(form.words).filter(([name, word]) => word && Object.hasOwn(wordsIn(), name));
  return {
    ...{ nameLine, numbers, levels, credits, example, key, rising },
    ...(form.link === 'none' ? {} : { link: form.link, baseUrl: form.baseUrl }),
    ...(form.book && bookOptionsOf(form)),
    lang: knownLanguage(form.lang) ?? language.value,
    paper: paperOf(form),
    firstNumber: form.firstNumber.trim() ? wholeNumberIn(form.firstNumber, 'firstNumber') : undefined,
    title: form.title.trim() || undefined,
    perPage: form.perPage || undefined,
    cellMm: cellMmOf(form.cellMm),
    rules: rulesOf(form),
    worked: form.worked === 'first' ? 1 : form.worked === 'all',
    workedStyle: form.isPlain ? 'plain' : 'standard',
    pupils: pupilsOf(form),
    words: Object.fromEntries(words),
  };
}
