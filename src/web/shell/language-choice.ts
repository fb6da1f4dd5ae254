// Which language it is: that of `?lang=`, else the one last chosen, else the browser's.
import { type ReadonlySignal, signal } from '@preact/signals';
import { knownLanguage, type Language, preferredLanguage } from '../../language/languages.ts';
import { switchLanguage } from '../language.ts';
import { readText, watchStored, writeText } from '../storage.ts';

const KEY = 'language';
const hasFailed = signal(false);

/** The language last asked for could not be fetched. */
export const languageFailed: ReadonlySignal<boolean> = hasFailed;

async function show(language: Language): Promise<void> {
  hasFailed.value = await switchLanguage(language).then(
    () => false,
    () => true,
  );
}

/** A reload must not go back on the choice, so the address has it too, if it names one or nothing can be stored. */
export function chooseLanguage(language: Language): Promise<void> {
  const address = new URL(location.href);
  if (!writeText(KEY, language) || address.searchParams.has('lang')) {
    address.searchParams.set('lang', language);
    history.replaceState(history.state, '', address);
  }
  return show(language);
}

/** Resolves once the page can be drawn in its language. */
export function followLanguage(): Promise<void> {
  const showUsual = (): Promise<void> =>
    show(preferredLanguage([readText(KEY) ?? '', ...navigator.languages]));
  watchStored((key) => key === KEY && showUsual());
  addEventListener('languagechange', showUsual);
  const asked = knownLanguage(new URLSearchParams(location.search).get('lang'));
  if (asked) writeText(KEY, asked);
  return showUsual();
}
