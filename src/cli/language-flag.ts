import { Option } from '@commander-js/extra-typings';
import { LANGUAGES, type Language, languageOf } from '../language/languages.ts';

/** The option behind `LanguageOptions`. */
export function languageOption(): Option<'--lang <code>', undefined, undefined, Language> {
  const codes = Object.keys(LANGUAGES).join(', ');
  return new Option('--lang <code>', `the language of reasons and rules: ${codes}`).argParser((tag) =>
    languageOf(tag),
  );
}
