// What the page's controls hold, and what that asks of the generator and the layout.

import type { ReadableFormat } from '../../formats/names.ts';
import type { ReadOptions } from '../../formats/records.ts';
import type { ClueOrder } from '../../model/clue-order.ts';
import type { Order } from '../../print/new-puzzles.ts';
import {
  type LayoutOptions,
  type PerPage,
  parsePupils,
  settingsOf,
  type Words,
  wordsIn,
} from '../../print/options.ts';
import type { Paper } from '../../print/paper.ts';
import type { PictureOptions } from '../../print/picture.ts';
import { generateOptionsOf, type Wish } from './wish.ts';

export interface Form extends Wish, Required<Pick<PictureOptions, 'picture' | 'palette'>> {
  source: 'new' | 'collection' | 'own';
  /** Text, as typed; so are the other numbers that have no list to choose from. */
  count: string;
  numberList: string;
  text: string;
  format: ReadableFormat | '';
  order: ClueOrder | '';
  symbols: string;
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
  isPlain: boolean;
  link: 'none' | 'qr' | 'text';
  baseUrl: string;
}

/** Where the puzzles come from. */
export type Source =
  | ({ kind: 'new' } & Order)
  | { kind: 'collection'; numberList: string }
  | { kind: 'own'; text: string; reading: ReadOptions };

function pupilsOf({ pupils }: Form): LayoutOptions['pupils'] {
  return pupils.trim() === '' ? undefined : parsePupils(pupils);
}

function ownSource({ text, format, order, symbols }: Form): Source {
  if (text.trim() === '') throw new Error('paste or type at least one puzzle');
  const reading = {
    format: format || undefined,
    order: order || undefined,
    symbols: symbols.trim() || undefined,
  };
  return { kind: 'own', text, reading };
}

export function sourceOf(form: Form): Source {
  if (form.source === 'collection') return { kind: 'collection', numberList: form.numberList };
  if (form.source === 'own') return ownSource(form);
  if (!/^\s*0*[1-9]\d*\s*$/.test(form.count)) throw new Error('type how many puzzles to make: 1 or more');
  const [count, options] = [Number(form.count), generateOptionsOf(form)];
  const pupils = settingsOf({ pupils: pupilsOf(form) }).pupils.length;
  return { kind: 'new', options, count, rising: form.rising, pupils };
}

function cellMmOf(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  const cellMm = Number(text.replace(',', '.').replace(/mm\s*$/i, ''));
  if (Number.isNaN(cellMm)) throw new Error('the cell size must be a number of millimetres, such as 20');
  return cellMm;
}

function rulesOf({ rules, rulesText }: Form): LayoutOptions['rules'] {
  if (rules !== 'own') return rules === 'built-in';
  if (rulesText.trim() === '')
    throw new Error('type your text under “Rules and language”, or choose “No rules”');
  return rulesText;
}

export function layoutOptionsOf(form: Form): LayoutOptions {
  const { paper, nameLine, numbers, levels, example, key, rising } = form;
  const words = Object.entries(form.words).filter(([name, word]) => word && Object.hasOwn(wordsIn(), name));
  return {
    ...{ paper, nameLine, numbers, levels, example, key, rising },
    ...(form.link === 'none' ? {} : { link: form.link, baseUrl: form.baseUrl }),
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
