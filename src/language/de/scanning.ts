// What is said of a puzzle that was read from a picture.
import type English from '../en/scanning.ts';
import type { Place } from '../facts/scans.ts';
import type { Shape } from '../shape.ts';
import { cellName, cluePlace, counted, listInWords } from './names.ts';

const MOST_PLACES = 12;

function placeName(place: Place): string {
  return 'side' in place ? `die Randzahl ${cluePlace(place.side, place.index)}` : cellName(place);
}

export default {
  placeName,
  summary({ kind, clues, givens, answers }) {
    const held = [
      ...(clues > 0 ? [counted(clues, 'Randzahl', 'Randzahlen')] : []),
      ...(givens > 0 ? [counted(givens, 'Vorgabe', 'Vorgaben')] : []),
      ...(answers > 0 ? [counted(answers, 'Eintrag', 'Einträgen')] : []),
    ];
    return `gelesen als ${kind}, ${held.length > 0 ? `mit ${listInWords(held)}` : 'ohne Ziffern'}`;
  },
  placesToCheck(places) {
    const more = places.length - MOST_PLACES;
    const rest = more > 0 ? [counted(more, 'weitere Stelle', 'weitere Stellen')] : [];
    return `vergleiche ${listInWords([...places.slice(0, MOST_PLACES).map(placeName), ...rest])} mit dem Bild`;
  },
  verdicts: {
    unique: 'es hat genau eine Lösung',
    multiple:
      'es hat mehrere Lösungen; vielleicht wurde eine Ziffer übersehen, oder es gilt eine weitere Regel',
    unsolvable:
      'es hat keine Lösung; vielleicht wurde eine Ziffer falsch gelesen, oder es gelten andere Regeln',
    unknown: 'ob es genau eine Lösung hat, ist offen',
  },
  withAnswers: 'mit den Einträgen',
} satisfies Shape<typeof English>;
