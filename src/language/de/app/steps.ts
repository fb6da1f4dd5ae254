// What stands around a hint or a step.
import type English from '../../en/app/steps.ts';
import type { Shape } from '../../shape.ts';
import { cellName } from '../names.ts';

export default {
  whereToLook: 'Wo es weitergeht',
  previous: { step: 'Voriger Schritt', link: 'Voriges Glied' },
  next: { step: 'Nächster Schritt', link: 'Nächstes Glied' },
  legend: (cell) => `(${cellName(cell)} heißt Zeile ${cell.row + 1}, Spalte ${cell.col + 1}.)`,
  practice: (technique) => ['Übung: ', technique, '. Die Schritte davor sind schon erledigt.'],
} satisfies Shape<typeof English>;
