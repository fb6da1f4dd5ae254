// The page's choices, from one visit to the next.
import { useEffect, useState } from 'preact/hooks';
import { OFFERS, PLAIN_KIND } from '../../generate/offers/offers.ts';
import { readStored, watchStored, writeStored } from '../storage.ts';
import type { Form } from './form.ts';

const STORAGE_KEY = 'print';
const VERSION = 3;

function defaultForm(): Form {
  return {
    book: false,
    source: 'new',
    kind: PLAIN_KIND.name,
    size: 5,
    topSize: 0,
    level: 'easy',
    topLevel: 'hard',
    count: '4',
    bookCount: '60',
    also: {},
    allClues: false,
    noGivens: false,
    numberList: '1-8',
    text: '',
    format: '',
    order: '',
    symbols: '',
    rising: false,
    pupils: '',
    title: '',
    subtitle: '',
    author: '',
    imprint: '',
    chapters: 'size-level',
    paper: /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4',
    bookPaper: '6x9in',
    otherPaper: '170x240mm',
    firstNumber: '',
    credits: true,
    lang: '',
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
    isPlain: false,
    link: 'none',
    baseUrl: new URL('.', location.href).href,
    picture: 'puzzle',
    palette: 'print',
  };
}

type Stored = Record<string, unknown>;

const KINDS_OF_VERSION_1: Stored = {
  skyscrapers: PLAIN_KIND.name,
  boxes: 'skyscraper-sudoku',
  line: 'single-line',
};

/** Version 1 had a key for each rule that it knew, and one level, which a rising run climbed to. */
function fromVersion1(stored: Stored): Stored {
  // Its Sudoku ignored the parks that had been chosen for another kind.
  const rules = stored.kind === 'sudoku' ? { ...stored, parks: 0 } : stored;
  return {
    ...stored,
    kind: KINDS_OF_VERSION_1[String(stored.kind)] ?? stored.kind,
    also: Object.fromEntries(Object.entries(rules).filter(([key]) => Object.hasOwn(OFFERS, key))),
    topLevel: stored.rising ? stored.level : undefined,
  };
}

/** Whatever is missing, as the choices for books are from version 2, or of the wrong type, takes its default. */
export function loadForm(): Form {
  const found: Stored = Object(readStored(STORAGE_KEY));
  const stored = found.version === 1 ? fromVersion1(found) : found;
  const entries = Object.entries(defaultForm()).map(([key, fallback]) => [
    key,
    stored[key] !== null && typeof stored[key] === typeof fallback ? stored[key] : fallback,
  ]);
  return Object.fromEntries(entries);
}

function saveForm(form: Form): void {
  writeStored(STORAGE_KEY, { version: VERSION, ...form });
}

/** Tabs follow each other, and a change starts from what is stored, so that no tab wipes what another has typed. */
export function useForm(): [form: Form, change: (changes: Partial<Form>) => void] {
  const [form, setForm] = useState(loadForm);
  useEffect(() => watchStored((key) => key === STORAGE_KEY && setForm(loadForm())), []);
  const change = (changes: Partial<Form>): void => {
    const changed = { ...loadForm(), ...changes };
    saveForm(changed);
    setForm(changed);
  };
  return [form, change];
}
