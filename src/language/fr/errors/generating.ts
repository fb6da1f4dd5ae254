// Why the generator refuses its options, and how it can fail to find a puzzle.
import type { Clue, Level, Mark, Puzzle } from '../../../data/puzzle.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type {
  GENERATE_ERRORS as ERRORS,
  GENERATE_FAILURES as FAILURES,
  Limit,
} from '../../en/errors/generating.ts';
import type { Shape } from '../../shape.ts';
import ANALYSIS from '../analysis.ts';
import {
  type Conjunction,
  cellName,
  cluePlace,
  counted,
  LEVEL_NAMES,
  listInWords,
  quoted,
} from '../names.ts';
import { kindName, markingName, proseOf } from '../rule-names.ts';
import TITLES from '../techniques.ts';
import { oneOf, square, wrong } from './phrases.ts';

type Item = Clue | Mark;

const itemName = ({ item, size, symbols }: Pick<Puzzle, 'size' | 'symbols'> & { item: Item }): string =>
  ANALYSIS.item({ size, symbols }, item);

const placeName = (place: Item): string =>
  'side' in place
    ? `un indice ${cluePlace(place.side, place.index)}`
    : `un chiffre donné en ${cellName(place)}`;

const ruleName = (rule: string): string => `la règle « ${proseOf(rule).name} »`;
const title = (technique: string): string => `« ${TITLES[technique as TechniqueId] ?? technique} »`;
const levelList = (levels: readonly Level[], conjunction?: Conjunction): string =>
  listInWords(
    levels.map((level) => LEVEL_NAMES[level]),
    conjunction,
  );
const ofLevel = (level: Level): string => `de niveau ${LEVEL_NAMES[level]}`;

const KEPT = { clues: 'des indices', givens: 'des chiffres donnés' };

export const GENERATE_ERRORS: Shape<typeof ERRORS> = {
  'generate-options': ({ found }) => `les options sont un objet comme { size: 6 }, et non ${quoted(found)}`,
  'clues-as-option': ({ option }) =>
    `option inconnue "${option}" : les indices sont calculés, à partir de "solution" si elle est fournie`,
  'generate-choice': ({ option, found, choices }) => wrong(`"${option}"`, found, oneOf(choices)),
  'generate-size-missing': () => 'il faut une taille pour créer une grille',
  'generate-size-range': ({ found, least, most }) =>
    `la taille est ${quoted(found)}, mais les grilles créées vont de la taille ${least} à la taille ${most}`,
  'seed-type': ({ found }) => wrong('"seed"', found, 'un nombre ou un texte'),
  'attempts-range': ({ found }) => wrong('"attempts"', found, 'un entier supérieur ou égal à 1'),
  'batch-count-range': ({ found }) => wrong('nombre de grilles', found, 'un entier'),
  'solution-unfinished': ({ violation }) =>
    `la solution n’est pas une grille terminée : ${violation.message}`,
  'solution-needs-givens': () =>
    'une autre grille a les mêmes indices que la solution : on ne peut donc pas se passer de chiffres donnés',
  'rule-needs-room': ({ rule, size }) => `${square(size)} est trop petite pour ${ruleName(rule)}`,
  'rules-allow-no-grid': ({ size, rules }) =>
    `aucune grille ${size}×${size} ne respecte ces règles : ${rules.map((rule) => proseOf(rule).name).join(', ')}`,
  'rule-stands-alone': ({ rule, other }) => `${ruleName(rule)} ne se combine pas avec ${ruleName(other)}`,
  'always-easy': ({ size, level }) =>
    `${square(size)} est toujours facile : elle ne peut pas être ${ofLevel(level)}`,
  'nothing-to-go-on': () =>
    'une grille a besoin d’indices ou de chiffres donnés : on ne peut pas se passer des deux',
  'clue-kind-without-clues': ({ rule }) =>
    `${ruleName(rule)} porte sur les indices : on ne peut donc pas s’en passer`,
  'lone-clue-needed': ({ rule }) => `${ruleName(rule)} demande un indice : on ne peut donc pas s’en passer`,
  'lone-clue-symmetry': ({ rule }) => `avec ${ruleName(rule)}, il n’y a qu’un indice, donc pas de symétrie`,
  'technique-unsuited': ({ technique }) =>
    `la technique ${title(technique)} ne sert jamais dans ce type de grille`,
  'technique-needs-room': ({ technique, least }) =>
    `la technique ${title(technique)} n’est jamais nécessaire en dessous de ${least}×${least}`,
  'technique-too-hard': ({ technique, least, level }) =>
    `une grille qui demande la technique ${title(technique)} est au moins ${ofLevel(least)} : elle ne peut pas être ${ofLevel(level)}`,
  'theme-unsuited': ({ rule, option }) => `${ruleName(rule)} ne se combine pas avec "${option}"`,
  'theme-against-none': ({ option, other }) =>
    `"${option}" demande ${KEPT[other]} : on ne peut donc pas s’en passer`,
  'template-differs': ({ option }) => `le modèle et les options diffèrent pour "${option}"`,
  'template-unsolvable': (facts) => {
    const parts = [
      ...facts.items.map((item) => itemName({ ...facts, item })),
      ...facts.markings.map(markingName),
    ];
    return `le modèle n’a pas de solution : aucune grille ne respecte ${listInWords(parts)}`;
  },
  'template-too-easy': ({ found, level }) =>
    `le modèle a déjà une solution unique et il est ${ofLevel(found)} : aucun ajout ne peut l’amener au niveau ${LEVEL_NAMES[level]}`,
  'template-off-solution': (facts) =>
    `la solution ne respecte pas ${itemName(facts)}, qui figure dans le modèle`,
  'template-off-places': (facts) => `le modèle contient ${itemName(facts)}, hors des emplacements prévus`,
  'template-off-values': (facts) =>
    `le modèle contient ${itemName(facts)}, mais un indice doit valoir ${oneOf(facts.values)}`,
  'places-shape': ({ found }) =>
    wrong('"places"', found, 'un objet comme { top: [true, false, true, false] }'),
  'places-key': ({ found, choices }) => wrong('clé de "places"', found, oneOf(choices)),
  'places-side': ({ side, size }) => `"places.${side}" doit être une liste de ${size} valeurs true ou false`,
  'places-givens': ({ size }) =>
    `"places.givens" doit compter ${size} lignes de ${size} valeurs true ou false`,
  'places-not-all': ({ place }) =>
    `il manque aux emplacements ${placeName(place)} : on ne peut donc pas avoir tous les indices`,
  'places-asymmetric': ({ place, image }) =>
    `les emplacements prévoient ${placeName(place)} : la symétrie demande donc aussi ${placeName(image)}`,
  'places-too-few': ({ count, least }) =>
    `sans indices, il faut au moins ${counted(least, 'chiffre donné')} pour distinguer les hauteurs, mais les emplacements en prévoient ${count}`,
  'places-leave-twins': ({ lines, first, second }) =>
    `à ces emplacements, aucun indice ni chiffre donné ne distingue les ${lines === 'rows' ? 'lignes' : 'colonnes'} ${first + 1} et ${second + 1} : on pourrait toujours les échanger`,
  'clue-values-range': ({ found, largest }) =>
    wrong('valeurs des indices', found, `une liste d’entiers de 1 à ${largest}`),
  'clue-values-none': () => 'la liste des valeurs des indices est vide',
  'theme-allows-no-grid': ({ places, values }) => {
    const where = listInWords(places.map(({ side, index }) => cluePlace(side, index)));
    return `aucune grille conforme aux autres options n’a d’indice${values ? ` ${oneOf(values)}` : ''} ${where}`;
  },
  'solution-off-theme': ({ place }) =>
    `la solution n’a pas d’indice permis ${cluePlace(place.side, place.index)}, où il en faut un`,
  'theme-leaves-choice': () =>
    'une autre grille a les mêmes indices et les mêmes chiffres donnés que la solution, partout où ils sont permis',
};

function within(limit: Limit): string {
  if ('attempts' in limit) return `en ${counted(limit.attempts, 'essai')}`;
  return 'nodes' in limit ? `en ${counted(limit.nodes, 'nœud')}` : 'dans le temps imparti';
}

export const GENERATE_FAILURES: Shape<typeof FAILURES> = {
  'none-found': ({ wanted, limit, levels }) => {
    const { size, level, withoutGivens, techniques, isThemed } = wanted;
    const words = [
      `aucune grille ${size}×${size}`,
      level && ofLevel(level),
      withoutGivens && 'sans chiffres donnés',
      isThemed && 'sur ce thème',
      techniques.length > 0 && `faisant appel à ${listInWords(techniques.map(title))}`,
    ];
    const instead =
      levels.length > 0 ? ` ; les grilles obtenues étaient de niveau ${levelList(levels, 'or')}` : '';
    return `${words.filter(Boolean).join(' ')} n’a été trouvée ${within(limit)}${instead}`;
  },
  'level-out-of-reach': ({ kind, level, levels }) =>
    `le niveau ${LEVEL_NAMES[level]} est hors de portée pour ce type de grille (${kindName(kind)}), qui existe au niveau ${levelList(levels, 'or')}`,
  'givens-needed': ({ kind, level, largest }) =>
    `ce type de grille (${kindName(kind)}) est hors de portée sans chiffres donnés : ${level ? `au niveau ${LEVEL_NAMES[level]}, ` : ''}on en trouve jusqu’à ${largest}×${largest}`,
  'only-repeats': ({ different, repeats }) =>
    `ces options n’ont donné que ${counted(different, 'grille différente')} : les ${repeats} dernières étaient toutes des doublons`,
};
