// What an analysis found, for a setter.
import { type Clue, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import type English from '../en/analysis.ts';
import type { Shape } from '../shape.ts';
import { cellName, clueName, cluePlace, counted, LEVEL_NAMES, listInWords } from './names.ts';
import { markingName } from './rule-names.ts';

type Item = Clue | Mark;

function valueName(puzzle: Puzzle, item: Item): string {
  if ('side' in item) return String(item.value);
  return item.value === PARK ? 'parc' : symbolOf(puzzle, item.value);
}

/** "l’indice 3 à gauche de la ligne 2", "le 4 en L1C5". */
function itemName(puzzle: Puzzle, item: Item): string {
  return 'side' in item ? clueName(item) : `le ${valueName(puzzle, item)} en ${cellName(item)}`;
}

/** "cet indice", "ces 2 chiffres donnés", "ces 5 éléments (2 indices et 3 chiffres donnés)". */
function these(items: readonly Item[]): string {
  const clues = items.filter((item) => 'side' in item).length;
  const givens = items.length - clues;
  if (items.length === 1) return clues ? 'cet indice' : 'ce chiffre donné';
  if (clues === 0 || givens === 0) return `ces ${counted(items.length, clues ? 'indice' : 'chiffre donné')}`;
  return `ces ${items.length} éléments (${counted(clues, 'indice')} et ${counted(givens, 'chiffre donné')})`;
}

const VERDICTS = {
  unique: 'La grille a une solution unique.',
  multiple: 'La grille a plusieurs solutions.',
  unsolvable: 'La grille n’a pas de solution.',
  unknown: 'La recherche a atteint sa limite avant de connaître le nombre de solutions.',
};

export default {
  item: itemName,
  repair(puzzle, old, repair) {
    if (repair.value === 0) return `retirer ${itemName(puzzle, old)}`;
    return `remplacer ${itemName(puzzle, old)} par un ${valueName(puzzle, repair)}`;
  },
  addition(puzzle, item) {
    if ('side' in item) return `un indice ${item.value} ${cluePlace(item.side, item.index)}`;
    return `un ${valueName(puzzle, item)} en ${cellName(item)}`;
  },
  verdict: (status, level) =>
    level ? `${VERDICTS[status]} Elle est de niveau ${LEVEL_NAMES[level]}.` : VERDICTS[status],
  conflict(items, markings) {
    const count = items.length + markings.length;
    if (count === 0)
      return 'Aucune grille de cette taille ne respecte ces règles, quels que soient les indices et les chiffres donnés.';
    const all = listInWords([...markings.map(markingName), ...(items.length > 0 ? [these(items)] : [])]);
    const end = items.length > 0 ? ' :' : '.';
    if (count === 1) return `Aucune grille ne peut respecter ${all}${end}`;
    return `Aucune grille ne respecte à la fois ${all}, mais il suffit d’en retirer un, n’importe lequel, pour que les autres s’accordent${end}`;
  },
  repairs: (count) =>
    `${count === 1 ? 'Cette modification' : 'Chacune de ces modifications'} suffit à lui donner une solution unique :`,
  noRepairs: () =>
    'Modifier un seul indice ou un seul chiffre donné ne suffit pas à obtenir une solution unique.',
  additions: (items) => `Si l’on ajoute ${these(items)}, il ne reste qu’une solution :`,
  redundant: (items) =>
    items.length === 1
      ? `La solution reste unique sans ${these(items)} :`
      : `La solution reste unique si l’on retire un seul de ${these(items)}, mais pas forcément si l’on en retire deux :`,
  noneRedundant: () => 'Tous les indices et tous les chiffres donnés sont nécessaires.',
  incomplete: () => 'La recherche a atteint sa limite : cette analyse est incomplète.',
} satisfies Shape<typeof English>;
