// What rules, their houses and their markings are called, and the kinds of puzzle that they make.
import type { Kind } from '../facts/kind.ts';
import { rulebookOf } from '../rulebook.ts';
import { type Name, type Noun, numberedName } from './grammar.ts';
import { capitalized, counted } from './names.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';

export const PLAIN = {
  title: 'Hochhäuser',
  summary: 'Jede Randzahl gibt an, wie viele Häuser von dort zu sehen sind.',
};

export const { proseOf, clueProseOf, houseName, houseNoun, markingName, legendsFor, genreOf } = rulebookOf<
  Name,
  Noun
>(RULE_PARTS, {
  clued: PLAIN.title,
  unclued: 'Lateinisches Quadrat',
  counting: {
    tells: 'wie viele Häuser du siehst',
    finds: ([seen]) => `sieht ${counted(seen, 'Haus', 'Häuser')}`,
  },
  row: {
    noun: { gender: 'f', one: 'Zeile', many: 'Zeilen' },
    name: ({ index }) => numberedName('Zeile', index),
  },
  column: {
    noun: { gender: 'f', one: 'Spalte', many: 'Spalten' },
    name: ({ index }) => numberedName('Spalte', index),
  },
});

export function ruleTitle(rule: string): string {
  return capitalized(proseOf(rule).name);
}

/** "6×6", "6×6 Parks, Summen", "9×9 Sudoku, Diagonalen". */
export function kindName(kind: Kind): string {
  const { genre, others } = genreOf(kind);
  const names = genre === PLAIN.title ? others : [genre, ...others];
  return `${kind.size}×${kind.size} ${names.join(', ')}`.trim();
}
