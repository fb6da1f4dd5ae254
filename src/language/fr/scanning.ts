// What is said of a puzzle that was read from a picture.
import type English from '../en/scanning.ts';
import type { Place } from '../facts/scans.ts';
import type { Shape } from '../shape.ts';
import { cellName, cluePlace, counted, listInWords } from './names.ts';

const MOST_PLACES = 12;

export function placeName(place: Place): string {
  return 'side' in place ? `l’indice ${cluePlace(place.side, place.index)}` : cellName(place);
}

/** "3 indices", "2 chiffres donnés", "1 réponse": those that a puzzle has. */
export function contents({
  clues,
  givens,
  answers,
}: {
  clues: number;
  givens: number;
  answers: number;
}): string[] {
  const counts = Object.entries({ indice: clues, 'chiffre donné': givens, réponse: answers });
  return counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
}

export default {
  placeName,
  summary(facts) {
    const held = listInWords(contents(facts));
    return `grille lue : ${facts.kind}, ${held ? `avec ${held}` : 'sans aucun chiffre'}`;
  },
  placesToCheck(places) {
    const more = places.length > MOST_PLACES ? [counted(places.length - MOST_PLACES, 'autre')] : [];
    return `vérifiez sur l’image ${listInWords([...places.slice(0, MOST_PLACES).map(placeName), ...more])}`;
  },
  verdicts: {
    unique: 'elle a une solution unique',
    multiple: 'elle a plusieurs solutions : un chiffre a pu être oublié, ou la grille a une règle de plus',
    unsolvable: 'elle n’a pas de solution : un chiffre a pu être mal lu, ou la grille a d’autres règles',
    unknown: 'on ne sait pas si elle a une solution unique',
  },
  withAnswers: 'avec les réponses',
} satisfies Shape<typeof English>;
