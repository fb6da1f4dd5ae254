// What the page's controls hold, and what that asks of the generator and the layout.

import { PuzzleError } from '../../data/errors.ts';
import type { Level } from '../../data/puzzle.ts';
import { usualBox } from '../../formats/shapes.ts';
import type { GenerateOptions } from '../../generate/types.ts';
import type { Order } from '../../print/new-puzzles.ts';
import {
  type LayoutOptions,
  type Paper,
  type PerPage,
  parsePupils,
  settingsOf,
  WORDS,
  type Words,
} from '../../print/options.ts';
import { readStored, writeStored } from '../storage.ts';

export type Kind = 'skyscrapers' | 'boxes' | 'sudoku' | 'line';

export interface Form {
  source: 'new' | 'collection' | 'own';
  kind: Kind;
  size: number;
  level: Level;
  /** Text, as typed; so are the other numbers that have no list to choose from. */
  count: string;
  parks: number;
  diagonals: boolean;
  sums: boolean;
  allClues: boolean;
  noGivens: boolean;
  numberList: string;
  text: string;
  rising: boolean;
  pupils: string;
  title: string;
  paper: Paper;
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
  link: 'none' | 'qr' | 'text';
  baseUrl: string;
}

/** Where the puzzles come from. */
export type Source =
  ({ kind: 'new' } & Order) | { kind: 'collection'; numberList: string } | { kind: 'own'; text: string };

const STORAGE_KEY = 'print';
const VERSION = 1;

function defaultForm(): Form {
  return {
    source: 'new',
    kind: 'skyscrapers',
    size: 5,
    level: 'easy',
    count: '4',
    parks: 0,
    diagonals: false,
    sums: false,
    allClues: false,
    noGivens: false,
    numberList: '1-8',
    text: '',
    rising: false,
    pupils: '',
    title: '',
    paper: /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4',
    perPage: 0,
    cellMm: '',
    nameLine: true,
    numbers: true,
    levels: true,
    rules: 'built-in',
    rulesText: '',
    example: true,
    words: {},
    key: true,
    worked: 'none',
    link: 'none',
    baseUrl: new URL('.', location.href).href,
  };
}

/** Whatever is missing from the stored form, or of the wrong type, takes its default. */
export function loadForm(): Form {
  const stored: Record<string, unknown> = Object(readStored(STORAGE_KEY));
  const entries = Object.entries(defaultForm()).map(([key, fallback]) => [
    key,
    stored[key] !== null && typeof stored[key] === typeof fallback ? stored[key] : fallback,
  ]);
  return Object.fromEntries(entries);
}

export function saveForm(form: Form): void {
  writeStored(STORAGE_KEY, { version: VERSION, ...form });
}

function generateOptionsOf(form: Form, seed: number): GenerateOptions {
  const { kind, size, level, parks, diagonals, sums } = form;
  if (kind === 'line') return { size, level, seed, singleLine: true };
  if (kind === 'sudoku') return { size, level, seed, diagonals, box: usualBox(size), clues: 'none' };
  return {
    ...{ size, level, seed, parks, diagonals, sums },
    box: kind === 'boxes' ? usualBox(size) : undefined,
    clues: form.allClues ? 'all' : 'few',
    givens: form.noGivens ? 'none' : 'few',
  };
}

function pupilsOf({ pupils }: Form): LayoutOptions['pupils'] {
  return pupils.trim() === '' ? undefined : parsePupils(pupils);
}

export function sourceOf(form: Form, seed: number): Source {
  if (form.source === 'collection') return { kind: 'collection', numberList: form.numberList };
  if (form.source === 'own') return { kind: 'own', text: form.text };
  if (!/^\s*0*[1-9]\d*\s*$/.test(form.count))
    throw new PuzzleError('type how many puzzles to make: 1 or more');
  const [count, options] = [Number(form.count), generateOptionsOf(form, seed)];
  const pupils = settingsOf({ pupils: pupilsOf(form) }).pupils.length;
  return { kind: 'new', options, count, rising: form.rising, pupils };
}

function cellMmOf(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  const cellMm = Number(text.replace(',', '.').replace(/mm\s*$/i, ''));
  if (Number.isNaN(cellMm))
    throw new PuzzleError('the cell size must be a number of millimetres, such as 20');
  return cellMm;
}

export function layoutOptionsOf(form: Form): LayoutOptions {
  const { paper, nameLine, numbers, levels, example, key, rising } = form;
  const words = Object.entries(form.words).filter(([name, word]) => word && Object.hasOwn(WORDS, name));
  return {
    ...{ paper, nameLine, numbers, levels, example, key, rising },
    ...(form.link === 'none' ? {} : { link: form.link, baseUrl: form.baseUrl }),
    title: form.title.trim() || undefined,
    perPage: form.perPage || undefined,
    cellMm: cellMmOf(form.cellMm),
    rules: (form.rules === 'own' && form.rulesText.trim()) || form.rules !== 'none',
    worked: form.worked === 'first' ? 1 : form.worked === 'all',
    pupils: pupilsOf(form),
    words: Object.fromEntries(words),
  };
}
