import { listInWords, quoted } from '../names.ts';

export const DRAWING_ERRORS = {
  'unknown-palette': ({ found, known }: { found: unknown; known: readonly string[] }) =>
    `palette must be ${listInWords(known.map(quoted), 'or')}, not ${quoted(found)}`,
};
