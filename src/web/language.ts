// The language on screen. Whatever reads its words while rendering is drawn again when it changes.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type Area, loadAreas } from '../language/area.ts';
import { shellWords } from '../language/areas/app/shell.ts';
import type { Language } from '../language/languages.ts';

const current = signal<Language>('en');
let wanted: Language = 'en';

/** Pass it as `lang` to the library, here and in the worker. */
export const language: ReadonlySignal<Language> = current;

/** An area's sentences in the language on screen. Do not keep them in a constant of a module. */
export function local<Words>(area: Area<Words>): Words {
  return area.in(current.value);
}

/** Those of the sentences that apply, one after the other. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return local(shellWords).paragraph(sentences.flatMap((sentence) => sentence || []));
}

/** For code that is fetched on demand: waits for its sentences too, also in a language that is on its way. */
export async function withWords<Code>(fetching: Promise<Code>): Promise<Code> {
  const code = await fetching;
  await Promise.all([current.peek(), wanted].map(loadAreas));
  return code;
}

/** Nothing changes until all that the page says has arrived, and nothing at all if that fails. */
export async function switchLanguage(to: Language): Promise<void> {
  wanted = to;
  try {
    await loadAreas(to);
    if (wanted === to) current.value = to;
  } catch (error) {
    if (wanted === to) wanted = current.peek();
    throw error;
  }
}
