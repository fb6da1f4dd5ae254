import type English from '../../en/app/city.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, clueName, counted, listInWords } from '../names.ts';
import { clueProseOf } from '../rule-names.ts';

export default {
  name: 'Ville',
  picture:
    'La ville en 3D. Faites-la tourner en la faisant glisser ou avec les flèches ; les touches plus et moins règlent le zoom.',
  building: 'Construction de la ville…',
  whole: 'Toute la ville',
  headOn: 'De face',
  pins: { seen: 'visible', hidden: 'caché' },
  sides: { top: 'haut', bottom: 'bas', left: 'gauche', right: 'droite' },
  lookFrom: (clue) => `Regarder depuis ${clueName(clue)}`,

  isBare: 'Les terrains sont encore vides : chaque hauteur placée devient un immeuble.',
  chooseClue: 'Choisissez un indice pour découvrir ce qu’il voit.',
  hasNoClues: 'Chaque hauteur est un immeuble.',

  seesNothing: (clue) => `${capitalized(clueName(clue))} ne voit encore aucun immeuble.`,
  sees: (clue, seen, isWhole) =>
    `${capitalized(clueName(clue))} voit ${isWhole ? '' : 'pour l’instant '}${counted(seen.length, 'immeuble')} : ${listInWords(seen)}.`,
  finds: (rules, readings, isWhole) =>
    `${isWhole ? 'Il' : 'Pour l’instant, il'} ${clueProseOf(rules).finds(readings)}.`,
  hides: (hidden) =>
    `${capitalized(listInWords(hidden.map((height) => `le ${height}`)))} ${hidden.length === 1 ? 'est caché' : 'sont cachés'}.`,
  stillEmpty: (lots) => `Il reste ${counted(lots, 'terrain vide')}.`,
  isMet: 'L’indice est respecté.',
  isBroken: 'L’indice n’est pas respecté.',
} satisfies Shape<typeof English>;
