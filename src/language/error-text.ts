// Errors and warnings are raised in English, with their codes and facts. This words them again.
import type { Coded, Message } from '../data/errors.ts';
import { errorWords } from './areas/errors.ts';
import { type Catalogue, reworded } from './catalogue.ts';
import { type LanguageOptions, languageOf } from './languages.ts';

/** Undefined for a code that only a programmer can meet. A front end's `own` words go before the language's. */
export function errorText(
  { code, facts }: Coded,
  lang: string | undefined,
  own: Partial<Catalogue> = {},
): string | undefined {
  const { byCode, inLine } = errorWords.in(lang);
  const { cause, line } = facts as { cause?: Message; line?: number };
  const inner = cause && { cause: { ...cause, text: errorText(cause, lang, own) ?? cause.text } };
  const coded = { code, facts: { ...facts, ...inner } };
  const text = reworded(own, coded) ?? reworded(byCode, coded);
  return text && line ? inLine(line, text) : text;
}

/** Says an error, a warning or a bad record in a language. One that only a programmer can meet keeps its English. */
export function describeError(
  error: Partial<Coded> & ({ message: string } | { text: string } | { error: string }),
  options?: LanguageOptions,
): string {
  const lang = languageOf(options?.lang);
  const { code = '', facts = {}, message, text, error: cause } = Object(error);
  return (
    (lang === 'en' ? undefined : errorText({ code, facts }, lang)) ??
    message ??
    text ??
    cause ??
    String(error)
  );
}
