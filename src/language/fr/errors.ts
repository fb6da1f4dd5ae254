// The errors and warnings that a player can meet. What must be typed stands in straight quotes.
import type English from '../en/errors.ts';
import { merged } from '../merged.ts';
import type { Shape } from '../shape.ts';
import { GENERATE_ERRORS, GENERATE_FAILURES } from './errors/generating.ts';
import { LINKS } from './errors/links.ts';
import { PICTURE_ERRORS } from './errors/picture.ts';
import { BUDGET_ERRORS, COLLECTION_ERRORS, PLAYING } from './errors/playing.ts';
import { PRINT_ERRORS } from './errors/print.ts';
import { PUZZLE_ERRORS } from './errors/puzzle.ts';
import { inLine, READING, readingWords } from './errors/reading.ts';
import { WRITING } from './errors/writing.ts';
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
    ...BUDGET_ERRORS,
    ...COLLECTION_ERRORS,
    ...GENERATE_ERRORS,
    ...GENERATE_FAILURES,
    ...PICTURE_ERRORS,
    ...PLAYING,
    ...PRINT_ERRORS,
  },
  readingWords,
  inLine,
} satisfies Shape<typeof English>;
