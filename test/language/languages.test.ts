// Every listed language says the same things, in words of its own.
import { describe, expect, test } from 'vitest';
import { SAMPLES, VARIANTS } from '../../scripts/languages/samples.ts';
import {
  describeError,
  explain,
  hint,
  LANGUAGES,
  libraryPuzzle,
  parse,
  walkthrough,
} from '../../src/index.ts';
import { analysisWords } from '../../src/language/areas/analysis.ts';
import { describingWords } from '../../src/language/areas/describing.ts';
import { errorWords } from '../../src/language/areas/errors.ts';
import { explainingWords } from '../../src/language/areas/explaining.ts';
import { scanningWords } from '../../src/language/areas/scanning.ts';
import { languageOf, preferredLanguage } from '../../src/language/languages.ts';
import { CLOCKWISE } from '../support/sample.ts';

/** The area that a sample shows, which a draft may lack. */
const AREAS = {
  rules: describingWords,
  violations: describingWords,
  analysis: analysisWords,
  pictures: scanningWords,
  techniques: explainingWords,
  explanations: explainingWords,
  walkthroughs: explainingWords,
  errors: errorWords,
};

/** Frequent words, and ids that look like words. None of them is German or French too. */
const ENGLISH =
  /(?<![\p{L}"{.'-])(?:the|and|of|is|are|not|with|that|must|row|column|cell|clue|height|left|right|top|bottom|above|easy|undefined|NaN|object Object)s?(?![\p{L}-])/giu;
/** Keys, labels and ids are quoted in errors as they must be typed. */
const TO_TYPE = /"[^"\n]*"|„[^“\n]*“|«[^»\n]*»|「[^」\n]*」|\{[^}\n]*\}|\b(?:top|bottom|left|right|easy)\b/g;

const SENTENCES = ['text', 'where', 'idea', 'lineNotes'];
const marksOf = (result: object): string =>
  JSON.stringify(result, (key, value) => (SENTENCES.includes(key) ? undefined : value));

function marksIn(lang: string): string[] {
  const small = [libraryPuzzle(900), ...VARIANTS.filter(({ size }) => size <= 6)];
  return [
    ...small.flatMap((puzzle) => [explain(puzzle, { lang }), walkthrough(puzzle, { lang })]),
    ...[1, 300].map((number) => walkthrough(libraryPuzzle(number), { lang, style: 'plain' })),
  ].map(marksOf);
}

let englishMarks: string[] | undefined;

describe.for(Object.keys(LANGUAGES).filter((lang) => lang !== 'en'))('in %s', (lang) => {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    test.skipIf(AREAS[name].in(lang) === AREAS[name].in('en'))(`no English is left in the ${name}`, () => {
      const lines = sample(lang).map((line) => (name === 'errors' ? line.replace(TO_TYPE, '') : line));
      expect(lines.length).toBeGreaterThan(5);
      expect(lines.filter((line) => line.match(ENGLISH))).toEqual([]);
    });
  }

  test.skipIf(explainingWords.in(lang) === explainingWords.in('en'))('the marks are the same', () => {
    englishMarks ??= marksIn('en');
    expect(marksIn(lang)).toEqual(englishMarks);
  });

  test('a warning is worded from its facts', () => {
    const [warning] = parse(CLOCKWISE).codedWarnings;
    const text = errorWords.in(lang).byCode[warning.code](warning.facts);
    expect([describeError(warning, { lang }), ...parse(CLOCKWISE, { lang }).warnings]).toEqual([text, text]);
  });
});

test('a region is ignored, and an unknown language is refused with the known ones', () => {
  expect(['de-CH', 'FR', 'ja_JP', undefined].map((tag) => languageOf(tag))).toEqual(['de', 'fr', 'ja', 'en']);
  for (const lang of ['it', '', 'constructor', 7])
    expect(() => hint({ size: 3 }, { lang })).toThrow(/must be en, de, fr or ja$/);
  expect([['it', 'fr-CA', 'de'], ['it'], []].map(preferredLanguage)).toEqual(['fr', 'en', 'en']);
});
