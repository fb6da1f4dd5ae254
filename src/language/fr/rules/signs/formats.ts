import type English from '../../../en/rules/signs/formats.ts';
import type { Shape } from '../../../shape.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'unequal-too-small': () => cannotHold('unequal', 'une grille plus petite que 3×3'),
  'unequal-adjacent': () =>
    'c’est le jeu Unequal en mode Adjacent, dont les barres sont une règle non prise en charge',
  'unequal-off-board': ({ cell }) =>
    `dans l’identifiant de partie, un signe de ${cellName(cell)} pointe hors de la grille`,
} satisfies Shape<typeof English>;
