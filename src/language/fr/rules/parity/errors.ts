import type English from '../../../en/rules/parity/errors.ts';
import type { Shape } from '../../../shape.ts';
import { wrong } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'parity-mark': ({ cell, found }) =>
    wrong(`case ${cellName(cell)} de "parity"`, found, '1 (impair), 2 (pair) ou 0 (sans marque)'),
} satisfies Shape<typeof English>;
