// What rules, their houses and their markings are called, and the kinds of puzzle that they make.
import type { Kind } from '../facts/kind.ts';
import { rulebookOf } from '../rulebook.ts';
import { feminine, type Noun } from './grammar.ts';
import { capitalized, counted } from './names.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';

export const PLAIN = {
  title: 'Gratte-ciel',
  summary: 'Chaque indice compte les immeubles visibles de son côté.',
};

/** Names come with their article: "la ligne 3". */
export const { proseOf, clueProseOf, houseName, houseNoun, markingName, legendsFor, genreOf } = rulebookOf<
  string,
  Noun
>(RULE_PARTS, {
  clued: PLAIN.title,
  unclued: 'Carré latin',
  counting: {
    tells: 'le nombre d’immeubles visibles',
    finds: ([seen]) => `voit ${counted(seen, 'immeuble')}`,
  },
  row: { noun: feminine('ligne'), name: ({ index }) => `la ligne ${index + 1}` },
  column: { noun: feminine('colonne'), name: ({ index }) => `la colonne ${index + 1}` },
});

export function ruleTitle(rule: string): string {
  return capitalized(proseOf(rule).name);
}

/** "6×6", "6×6, parcs, sommes", "Sudoku 9×9, diagonales". */
export function kindName(kind: Kind): string {
  const { genre, others } = genreOf(kind);
  const size = `${kind.size}×${kind.size}`;
  return [genre === PLAIN.title ? size : `${genre} ${size}`, ...others].join(', ');
}
