import type English from '../../../en/rules/parity/errors.ts';
import type { Shape } from '../../../shape.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'parity-mark': ({ cell, found }) =>
    mustBe(`${cellName(cell)} in „parity“`, found, '1 (ungerade), 2 (gerade) oder 0 (beliebig)'),
} satisfies Shape<typeof English>;
