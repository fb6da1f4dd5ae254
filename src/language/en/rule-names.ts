// What rules, their houses and their markings are called, and the kinds of puzzle that they make.
import type { Kind } from '../facts/kind.ts';
import { rulebookOf } from '../rulebook.ts';
import { capitalized, counted } from './names.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';

export const PLAIN = { title: 'Skyscrapers', summary: 'Each clue counts the buildings seen from its side.' };

export const { proseOf, clueProseOf, houseName, houseNoun, markingName, legendsFor, genreOf } = rulebookOf(
  RULE_PARTS,
  {
    clued: PLAIN.title,
    unclued: 'Latin square',
    counting: { tells: 'how many buildings you see', finds: ([seen]) => `sees ${counted(seen, 'building')}` },
    row: { noun: 'row', name: ({ index }) => `row ${index + 1}` },
    column: { noun: 'column', name: ({ index }) => `column ${index + 1}` },
  },
);

/** "Odd and even". */
export function ruleTitle(rule: string): string {
  return capitalized(proseOf(rule).name);
}

/** "6×6", "6×6 parks, sums", "9×9 Sudoku, diagonals". */
export function kindName(kind: Kind): string {
  const { genre, others } = genreOf(kind);
  const names = genre === PLAIN.title ? others : [genre, ...others];
  return `${kind.size}×${kind.size} ${names.join(', ')}`.trim();
}
