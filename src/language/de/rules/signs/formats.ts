import type English from '../../../en/rules/signs/formats.ts';
import type { Shape } from '../../../shape.ts';
import { cannotHold } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'unequal-too-small': () => cannotHold('unequal', 'kein Rätsel, das kleiner als 3×3 ist'),
  'unequal-adjacent': () =>
    'das ist Unequal im Modus „Adjacent“, dessen Striche als Regel nicht unterstützt werden',
  'unequal-off-board': ({ cell }) =>
    `in der Spiel-ID zeigt ein Zeichen von ${cellName(cell)} aus dem Gitter hinaus`,
} satisfies Shape<typeof English>;
