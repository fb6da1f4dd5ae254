// The catalogue of techniques with their titles: the common ones, and among them those of the rules.

import type { Level } from '../data/puzzle.ts';
import {
  COMMON_TECHNIQUES,
  type CommonTechniqueId,
  type Entry,
  type Needs,
  RULE_TECHNIQUES,
  type TechniqueId,
} from '../data/techniques.ts';
import { techniqueTitles } from '../language/areas/techniques.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { type ListedRule, RULES } from './rules.ts';

/** The puzzles that a technique can occur in: those whose boards have what it needs, or those with its rule. */
export type Suits = Needs | keyof typeof RULE_TECHNIQUES;

export interface Technique {
  id: TechniqueId;
  title: string;
  /** Its steps' code. Along a row or column, a classic rule has its number and a direction instead. */
  code: string;
  /** The easiest level that may need it. */
  level: Level;
  suits: Suits;
  /** Its number, if it is one of the fifteen classic rules. */
  rule?: number;
}

/** What a rule's `data.ts` says of each of its techniques. It comes next after a common one of the same level. */
type OwnEntry = { code: string; after: CommonTechniqueId };

export function techniqueTitle(id: TechniqueId, lang?: string): string {
  return techniqueTitles.in(lang)[id];
}

function techniquesAfter(common: CommonTechniqueId, level: Level): Technique[] {
  return Object.entries<Record<string, OwnEntry>>(RULE_TECHNIQUES).flatMap(([rule, entries]) =>
    (Object.entries(entries) as [TechniqueId, OwnEntry][])
      .filter(([, { after }]) => after === common)
      .map(([id, { code }]) => ({ id, title: techniqueTitle(id), code, level, suits: rule as Suits })),
  );
}

let catalogue: Map<string, Technique> | undefined;

function techniques(): Map<string, Technique> {
  catalogue ??= new Map(
    (Object.entries(COMMON_TECHNIQUES) as [CommonTechniqueId, Entry][])
      .flatMap(([id, [code, level, suits, rule]]): Technique[] => [
        { id, title: techniqueTitle(id), code, level, suits, ...(rule !== undefined && { rule }) },
        ...techniquesAfter(id, level),
      ])
      .map((technique) => [technique.id, technique]),
  );
  return catalogue;
}

export function techniqueOf(id: TechniqueId): Readonly<Technique> {
  return techniques().get(id) as Technique;
}

export function isTechniqueId(name: string): name is TechniqueId {
  return techniques().has(name);
}

/** Every technique, easiest first. */
export function listTechniques(options?: LanguageOptions): Technique[] {
  const titles = techniqueTitles.in(options?.lang);
  return [...techniques().values()].map((technique) => ({ ...technique, title: titles[technique.id] }));
}

/** Whether a technique can occur under these rules. A Sudoku has no clues. */
export function suitsRules({ suits }: Technique, ids: readonly string[], hasClues: boolean): boolean {
  const some = (has: (rule: ListedRule) => unknown): boolean =>
    RULES.some((rule) => has(rule) && ids.includes(rule.id));
  switch (suits) {
    case 'all':
      return true;
    case 'grids':
      return !some(({ fillsFirstRow }) => fillsFirstRow);
    case 'clues':
      return hasClues;
    case 'counts':
    case 'plain-counts':
      return hasClues && !some(({ clues }) => clues) && (suits === 'counts' || !ids.includes('parks'));
    case 'boxes':
      return some(({ houses, needsNoClues }) => houses && needsNoClues);
    case 'markings':
      return some(({ markings }) => markings);
    default:
      return some(({ id, clues }) => id === suits && (hasClues || !clues));
  }
}
