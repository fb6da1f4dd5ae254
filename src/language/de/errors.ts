// The errors and warnings that a player can meet.

import type English from '../en/errors.ts';
import { merged } from '../merged.ts';
import type { Shape } from '../shape.ts';
import { inLine, readingWords } from './errors/advice.ts';
import { GENERATING } from './errors/generating.ts';
import { LINKS } from './errors/links.ts';
import { PICTURE_ERRORS } from './errors/picture.ts';
import { PRINT_ERRORS } from './errors/print.ts';
import { PUZZLE_ERRORS } from './errors/puzzle.ts';
import { READING } from './errors/reading.ts';
import { WRITING } from './errors/writing.ts';
import { quoted } from './quoted.ts';
import { RULE_PARTS as RULE_ERRORS } from './rules/errors.generated.ts';
import { RULE_PARTS as FORMAT_ERRORS } from './rules/formats.generated.ts';

export default {
  byCode: {
    ...PUZZLE_ERRORS,
    ...merged(RULE_ERRORS),
    ...READING,
    ...WRITING,
    ...LINKS,
    ...merged(FORMAT_ERRORS),
    ...GENERATING,
    ...PICTURE_ERRORS,
    ...PRINT_ERRORS,

    'out-of-nodes': ({ maxNodes }) => `kein Ergebnis nach ${maxNodes} Suchknoten`,
    'out-of-time': () => 'kein Ergebnis im Zeitlimit',
    'out-of-budget': () => 'kein Ergebnis innerhalb des Limits',

    'no-such-number': ({ found, last }) =>
      `es gibt kein Rätsel ${quoted(found)}: Die Sammlung hat die Nummern 1 bis ${last}`,
    'no-such-block': ({ found }) => `die Sammlung hat die Größen 4 bis 9, nicht ${quoted(found)}`,
    'not-a-number-range': ({ found }) =>
      `${quoted(found)} ist weder eine Nummer noch ein Bereich wie 734 oder 1-12`,

    'not-progress-file': ({ isJson }) =>
      `das ist keine vollständige Fortschrittsdatei: Sie ${isJson ? 'stammt nicht aus diesem Spiel' : 'ist abgeschnitten oder kein JSON'}`,
    'progress-version': ({ version }) =>
      `diese Fortschrittsdatei hat Version ${version} und braucht eine neuere Fassung der App`,
  },
  readingWords,
  inLine,
} satisfies Shape<typeof English>;
