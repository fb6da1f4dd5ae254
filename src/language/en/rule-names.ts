// What rules, their houses and their markings are called, and the kinds of puzzle that they make.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import { capitalized, counted } from './names.ts';
import type { ClueProse, RuleProse } from './rule-prose.ts';
import { RULE_PARTS } from './rules.generated.ts';

const PROSE: Record<string, RuleProse> = RULE_PARTS;

const COUNTING: ClueProse = {
  tells: 'how many buildings you see',
  finds: ([seen]) => `sees ${counted(seen, 'building')}`,
};

export function proseOf(rule: string): RuleProse {
  return PROSE[rule];
}

/** "Odd and even". */
export function ruleTitle(rule: string): string {
  return capitalized(proseOf(rule).name);
}

export function clueProseOf(rules: readonly string[]): ClueProse {
  return rules.map(proseOf).find(({ clue }) => clue)?.clue ?? COUNTING;
}

/** "row 3", "the falling diagonal". */
export function houseName(house: House): string {
  const own = Object.values(PROSE).find((prose) => prose.house?.kind === house.kind);
  return own?.house?.name(house) ?? `${house.kind} ${house.index + 1}`;
}

/** What a reader must know to find the houses that a text names. */
export function legendsFor(text: string): string[] {
  return Object.values(PROSE).flatMap(({ house }) =>
    house?.legend?.mention.test(text) ? house.legend.text : [],
  );
}

export function markingName(marking: RuleMarking): string {
  return proseOf(marking.rule).marking?.name(marking) ?? '';
}

/** All that the name of a puzzle's kind depends on. */
export interface Kind {
  size: number;
  /** Their ids, in the order of the list. */
  rules: readonly string[];
  /** False for a Sudoku and its like. */
  isClued: boolean;
}

const PLAIN_GENRE = 'Skyscrapers';

/** The genre, and the names of the rules that it leaves unsaid. */
function nameParts({ rules, isClued }: Omit<Kind, 'size'>): { genre: string; others: string[] } {
  let genre = isClued ? PLAIN_GENRE : 'Latin square';
  const others: string[] = [];
  for (const prose of rules.map(proseOf)) {
    // Stored data may come from a later release.
    if (!prose) continue;
    const renamed = prose.genre?.(genre, isClued);
    if (renamed) genre = renamed;
    else others.push(prose.name);
  }
  return { genre, others };
}

/** "Skyscrapers", "Skyscraper Sudoku", "Killer Sudoku". */
export function genreName(kind: Omit<Kind, 'size'>): string {
  return nameParts(kind).genre;
}

/** "6×6", "6×6 parks, sums", "9×9 Sudoku, diagonals". */
export function kindName(kind: Kind): string {
  const { genre, others } = nameParts(kind);
  const names = genre === PLAIN_GENRE ? others : [genre, ...others];
  return `${kind.size}×${kind.size} ${names.join(', ')}`.trim();
}
