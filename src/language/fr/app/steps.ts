import type English from '../../en/app/steps.ts';
import type { Shape } from '../../shape.ts';
import { cellName } from '../names.ts';

export default {
  whereToLook: 'Où regarder',
  previous: { step: 'Étape précédente', link: 'Maillon précédent' },
  next: { step: 'Étape suivante', link: 'Maillon suivant' },
  legend: (cell) => `(${cellName(cell)} : ligne ${cell.row + 1}, colonne ${cell.col + 1}.)`,
  practice: (technique) => [
    'Entraînement : ',
    technique,
    '. Les étapes précédentes ont été faites pour vous.',
  ],
} satisfies Shape<typeof English>;
