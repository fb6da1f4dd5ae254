// The dialog that reads a puzzle from a picture.
import type English from '../../en/app/picture.ts';
import type { Shape } from '../../shape.ts';
import { cellName, cluePlace } from '../names.ts';

export default {
  title: 'Bild einlesen',
  reading: 'Das Bild wird auf diesem Gerät gelesen…',
  straightened: 'Das entzerrte Bild',
  place: ({ place, value, isAnswer, isDoubtful }) =>
    `${'side' in place ? `Randzahl ${cluePlace(place.side, place.index)}` : cellName(place)}: ${value || 'leer'}${isAnswer ? ', ein Eintrag' : ''}${isDoubtful ? ', unsicher' : ''}`,
  howToMend: 'Eine Taste korrigiert die gewählte Stelle, der Pfeil überspringt sie.',
  isAnswer: 'Diese Ziffer ist mein Eintrag, keine Vorgabe',
  moveCorners: 'Falsches Gitter? Ecken verschieben',
  use: 'Rätsel übernehmen',

  whole: 'Das ganze Bild',
  corners: {
    topLeft: 'Ecke oben links',
    topRight: 'Ecke oben rechts',
    bottomRight: 'Ecke unten rechts',
    bottomLeft: 'Ecke unten links',
  },
  dragCorners: 'Ziehe die vier Ringe auf die Ecken des Gitters. Die Randzahlen bleiben außerhalb.',
  gridSize: 'Gittergröße',
  countCells: 'Felder zählen',
  read: 'Gitter einlesen',
  back: 'Zurück',
} satisfies Shape<typeof English>;
