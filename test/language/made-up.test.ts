// A made-up language has a Cyrillic letter for each Latin one that an English table gives. Any Latin word that is
// left has come from somewhere else: from logic, or from a table that was asked without the language.

import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { SAMPLES } from '../../scripts/languages/samples.ts';
import { explanationMarkdown, walkthroughMarkdown } from '../../src/explain/text/markdown.ts';
import { hintText, walkthroughText } from '../../src/explain/text/terminal.ts';
import { explain, hint, libraryPuzzle, rounds, walkthrough } from '../../src/index.ts';
import type { Area } from '../../src/language/area.ts';
import { sampleLayout, textsOf } from '../print/pages.ts';

/** It borrows a listed code. */
const lang = 'ja';

const cyrillic = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));

function madeUp(english) {
  if (typeof english === 'string') return cyrillic(english);
  if (typeof english === 'function')
    return /^class\b/.test(String(english)) ? english : (...facts) => madeUp(english(...facts));
  if (Array.isArray(english)) return english.map(madeUp);
  if (english?.constructor !== Object) return english;
  return Object.fromEntries(Object.entries(english).map(([key, value]) => [key, madeUp(value)]));
}

beforeAll(() => {
  const modules = import.meta.glob(['../../src/language/areas/*.ts', '!**/*.generated.ts'], { eager: true });
  for (const area of Object.values(modules).flatMap<Area<object>>(Object.values)) {
    const english = area.in('en');
    const table = madeUp(english);
    vi.spyOn(area, 'in').mockImplementation((asked) => (asked === lang ? table : english));
  }
});

afterAll(() => vi.restoreAllMocks());

const latinLines = (texts: string[]): string[] => texts.filter((text) => /[a-z]{2}|r\d+c\d/.test(text));

test.for(Object.keys(SAMPLES))('no English goes round the folder in the %s', (name) => {
  const lines = SAMPLES[name](lang);
  expect(lines.join()).toMatch(/\p{Script=Cyrillic}/u);
  expect(latinLines(lines)).toEqual([]);
});

test('nor in rounds, Markdown and the terminal', () => {
  const puzzle = libraryPuzzle(900);
  const walk = walkthrough(puzzle, { lang });
  const clashing = {
    size: 2,
    givens: [
      [1, 1],
      [0, 0],
    ],
  };
  const texts = [
    ...[...rounds(puzzle, { lang })].flatMap(({ steps = [] }) => steps.map(({ text }) => text)),
    ...[puzzle, clashing].map((each) => explanationMarkdown(each, explain(each, { lang }), lang)),
    walkthroughMarkdown(puzzle, walk, undefined, lang),
    walkthroughText(walk, { lang }),
    hintText(puzzle, hint(puzzle, { lang }), { lang }),
  ];
  expect(latinLines(texts)).toEqual([]);
  expect(latinLines([walkthroughText(walk)])).toHaveLength(1);
});

test.for([false, true])('nor on paper (book: %s)', (book) => {
  const pages = textsOf(sampleLayout({ lang, book })).flat();
  expect(pages.join()).toMatch(/\p{Script=Cyrillic}/u);
  expect(latinLines(pages)).toEqual([]);
});
