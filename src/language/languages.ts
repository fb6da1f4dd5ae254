// The languages of list.json, and how a tag such as "de-CH" finds one.
import { errorsOf } from './catalogue.ts';
import { LANGUAGE_ERRORS } from './en/errors/language.ts';
import { LANGUAGES } from './list.generated.ts';

export { LANGUAGES };

export type Language = keyof typeof LANGUAGES;

export interface LanguageOptions {
  /** The language of the sentences: `en` (the default), another key of `LANGUAGES`, or a tag such as `de-CH`. */
  lang?: string;
}

export function knownLanguage(tag: unknown): Language | undefined {
  const code = typeof tag === 'string' ? tag.split(/[-_]/)[0].toLowerCase() : '';
  return Object.hasOwn(LANGUAGES, code) ? (code as Language) : undefined;
}

/** Throws `PuzzleError` for a language that is not among ours. */
export function languageOf(tag: string = 'en'): Language {
  const language = knownLanguage(tag);
  if (language) return language;
  throw errorsOf(LANGUAGE_ERRORS)('unknown-language', { found: tag, known: Object.keys(LANGUAGES) });
}

/** The first of a reader's languages that is among ours, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(knownLanguage).find(Boolean) ?? 'en';
}
