import type English from '../../../en/rules/boxes/errors.ts';
import type { Shape } from '../../../shape.ts';
import { grid } from '../../errors/phrases.ts';

export default {
  'not-a-box': () => '„box“ muss [Breite, Höhe] sein, zwei ganze Zahlen ab 1',
  'box-does-not-tile': ({ width, height, size }) =>
    `${width}×${height}-Blöcke passen nicht zu einem ${grid(size)}: Breite mal Höhe muss ${size} ergeben`,
} satisfies Shape<typeof English>;
