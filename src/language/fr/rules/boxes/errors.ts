import type English from '../../../en/rules/boxes/errors.ts';
import type { Shape } from '../../../shape.ts';
import { square } from '../../errors/phrases.ts';

export default {
  'not-a-box': () => '"box" doit être [largeur, hauteur], deux entiers supérieurs ou égaux à 1',
  'box-does-not-tile': ({ width, height, size }) =>
    `un bloc de ${width}×${height} ne pave pas ${square(size)} : sa largeur multipliée par sa hauteur doit faire ${size}`,
} satisfies Shape<typeof English>;
