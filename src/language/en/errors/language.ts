import { listInWords, quoted } from '../names.ts';

export const LANGUAGE_ERRORS = {
  'unknown-language': ({ found, known }: { found: unknown; known: readonly string[] }) =>
    `the language is ${quoted(found)}, but must be ${listInWords(known, 'or')}`,
};
