import type { Cell } from '../../../../data/puzzle.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'parity-mark': ({ cell, found }: { cell: Cell; found: unknown }) =>
    mustBe(`parityの${cellName(cell)}`, found, '1（奇数）、2（偶数）、0（指定なし）のどれか'),
};
