// Sentences come in areas, so that a bundle carries only those that it can need. The area `areas/NAME.ts` has a
// table in each language's folder, as the default export of its `NAME.ts`. English gives the shape of the others.
import { type Language, languageOf } from './languages.ts';

/** The build lists an area's translations twice: linked in, and for the app each to be fetched on demand. */
type Translations<Words> = Partial<Record<Language, Words | (() => Promise<{ default: Words }>)>>;

export interface Area<Words> {
  /** English stands in for a table that has not been fetched, or that a draft still lacks. */
  in(lang: string | undefined): Words;
  /** Fetches a table, in a build that leaves them out. */
  load(lang: string | undefined): Promise<void>;
}

const imported: Area<object>[] = [];

/** Fetches a language's tables for every area that has been imported so far. */
export async function loadAreas(lang: string | undefined): Promise<void> {
  await Promise.all(imported.map(({ load }) => load(lang)));
}

export function area<Words extends object>(
  english: Words,
  translations: Translations<NoInfer<Words>>,
): Area<Words> {
  // Not a copy, which would run the getters by which the command puts off each translation.
  const tables: typeof translations = Object.create(translations);
  const made: Area<Words> = {
    in(lang) {
      const table = lang === undefined ? english : tables[languageOf(lang)];
      return typeof table === 'object' ? table : english;
    },
    async load(lang) {
      const language = languageOf(lang);
      const table = tables[language];
      if (typeof table === 'function') tables[language] = (await table()).default;
    },
  };
  imported.push(made);
  return made;
}
