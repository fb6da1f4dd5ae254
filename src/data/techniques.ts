// The catalogue of techniques, apart from their reasoning so that a page can list them without loading it.
import type { Level } from './puzzle.ts';
import { RULE_PARTS } from './rules.generated.ts';

/** What a technique needs of a board. */
export type Needs =
  | 'all'
  /** Columns as well as rows. */
  | 'grids'
  /** Clues of any kind. */
  | 'clues'
  /** Clues that count buildings. */
  | 'counts'
  /** Clues that count buildings, and no parks. */
  | 'plain-counts'
  /** Houses that are no straight lines: boxes or regions. */
  | 'boxes'
  /** A rule that marks cells, such as cages do. */
  | 'markings';

export type Entry = readonly [code: string, level: Level, needs: Needs, classicRule?: number];

/** The techniques that belong to no one rule, easiest first. Their titles are in language/en/techniques.ts. */
export const COMMON_TECHNIQUES = {
  'naked-single': ['NS', 'easy', 'all'],
  exclusion: ['EX', 'easy', 'all', 0],
  'clue-one': ['1', 'easy', 'counts', 1],
  'clue-all': ['5', 'easy', 'plain-counts', 5],
  'box-single': ['BS', 'easy', 'boxes'],
  'hidden-single': ['HS', 'easy', 'all', 6],
  'facing-clues': ['FC', 'easy', 'plain-counts'],
  'two-front': ['2', 'easy', 'counts', 2],
  'two-after-one': ['3', 'easy', 'plain-counts', 3],
  'two-second': ['4', 'easy', 'plain-counts', 4],
  'three-front': ['7', 'easy', 'counts', 7],
  'three-second': ['8', 'easy', 'counts', 8],
  'two-far-end': ['9', 'easy', 'plain-counts', 9],
  'one-hidden-tallest': ['10', 'easy', 'plain-counts', 10],
  'one-hidden-front': ['11', 'easy', 'plain-counts', 11],
  'distance-bound': ['DB', 'easy', 'counts'],
  marking: ['MK', 'easy', 'markings'],
  'two-runner-up': ['RU', 'easy', 'plain-counts'],
  'full-view': ['FV', 'easy', 'plain-counts'],
  staircase: ['ST', 'medium', 'counts'],
  'hidden-heights': ['HH', 'medium', 'counts'],
  'behind-tallest': ['BT', 'medium', 'plain-counts'],
  'in-order': ['IO', 'medium', 'counts'],
  pointing: ['PT', 'medium', 'boxes'],
  claiming: ['CL', 'medium', 'boxes'],
  'naked-pair': ['NP', 'medium', 'all', 13],
  'hidden-pair': ['HP', 'medium', 'all', 12],
  'strip-cases': ['14', 'medium', 'clues', 14],
  'try-and-count': ['TC', 'hard', 'counts'],
  'naked-triple': ['NT', 'hard', 'all'],
  'hidden-triple': ['HT', 'hard', 'all'],
  'many-strip-cases': ['14', 'hard', 'clues', 14],
  'marking-cases': ['MKC', 'hard', 'markings'],
  'naked-quad': ['NQ', 'hard', 'all'],
  'hidden-quad': ['HQ', 'hard', 'all'],
  'x-wing': ['XW', 'expert', 'grids'],
  swordfish: ['SW', 'expert', 'grids'],
  skyscraper: ['SK', 'expert', 'grids'],
  'two-string-kite': ['TK', 'expert', 'boxes'],
  'turbot-fish': ['TF', 'expert', 'boxes'],
  'xy-wing': ['XY', 'expert', 'grids'],
  'xyz-wing': ['XYZ', 'expert', 'boxes'],
  'unique-rectangle': ['UR', 'expert', 'grids'],
  'bug-plus-one': ['BUG', 'expert', 'grids'],
  'empty-rectangle': ['ER', 'expert', 'boxes'],
  'w-wing': ['WW', 'expert', 'grids'],
  'finned-x-wing': ['FXW', 'expert', 'boxes'],
  jellyfish: ['JF', 'expert', 'grids'],
  colouring: ['CO', 'expert', 'grids'],
  'finned-swordfish': ['FSW', 'expert', 'boxes'],
  'x-chain': ['XC', 'expert', 'grids'],
  'xy-chain': ['XYC', 'expert', 'grids'],
  'als-xz': ['ALS', 'expert', 'grids'],
  aic: ['AIC', 'expert', 'grids'],
  'grouped-aic': ['GAIC', 'expert', 'boxes'],
  'either-way': ['EW', 'expert', 'all'],
  chain: ['C', 'expert', 'all'],
  'nested-chain': ['CC', 'extreme', 'all'],
} as const satisfies Record<string, Entry>;

export type CommonTechniqueId = keyof typeof COMMON_TECHNIQUES;

/** For each rule that has techniques of its own, those. */
export const RULE_TECHNIQUES = RULE_PARTS;

export type TechniqueId =
  | keyof typeof COMMON_TECHNIQUES
  | {
      [Rule in keyof typeof RULE_TECHNIQUES]: keyof (typeof RULE_TECHNIQUES)[Rule];
    }[keyof typeof RULE_TECHNIQUES];
