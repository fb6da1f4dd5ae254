// The catalogue of techniques: names only, so that a page can list them without loading the reasoning.
import type { Level, Puzzle } from './puzzle.ts';

/** The puzzles that a technique can occur in. */
export type Suits =
  | 'all'
  /** Any but a single line. */
  | 'grids'
  /** With clues of either kind. */
  | 'clues'
  /** With clues that count buildings. */
  | 'counts'
  /** With clues that count buildings, and no parks. */
  | 'plain-counts'
  | 'sums'
  | 'boxes'
  | 'diagonals';

type Entry = readonly [title: string, code: string, level: Level, suits: Suits, rule?: number];

const ENTRIES = {
  'naked-single': ['Naked single', 'NS', 'easy', 'all'],
  exclusion: ['Exclusion', 'EX', 'easy', 'all', 0],
  'clue-one': ['Clue 1', '1', 'easy', 'counts', 1],
  'clue-all': ['Every building seen', '5', 'easy', 'plain-counts', 5],
  'box-single': ['Box single', 'BS', 'easy', 'boxes'],
  'hidden-single': ['Hidden single', 'HS', 'easy', 'all', 6],
  'facing-clues': ['Facing clues', 'FC', 'easy', 'plain-counts'],
  'two-front': ['Clue 2: tallest not in front', '2', 'easy', 'counts', 2],
  'two-after-one': ['Clue 2: a 1 in front', '3', 'easy', 'plain-counts', 3],
  'two-second': ['Clue 2: the second lot', '4', 'easy', 'plain-counts', 4],
  'three-front': ['Clue 3: the front lot', '7', 'easy', 'counts', 7],
  'three-second': ['Clue 3: the second lot', '8', 'easy', 'counts', 8],
  'two-far-end': ['Clue 2: tallest at the far end', '9', 'easy', 'plain-counts', 9],
  'one-hidden-tallest': ['One hidden: the tallest', '10', 'easy', 'plain-counts', 10],
  'one-hidden-front': ['One hidden: the front lots', '11', 'easy', 'plain-counts', 11],
  'distance-bound': ['Too tall, too near', 'DB', 'easy', 'counts'],
  'sum-front': ['Front of a sum', 'SF', 'easy', 'sums'],
  'sum-bound': ['Sum out of reach', 'SB', 'easy', 'sums'],
  'full-view': ['Full view', 'FV', 'easy', 'plain-counts'],
  staircase: ['Staircase', 'ST', 'medium', 'counts'],
  'hidden-heights': ['Hidden heights', 'HH', 'medium', 'counts'],
  pointing: ['Pointing', 'PT', 'medium', 'boxes'],
  claiming: ['Claiming', 'CL', 'medium', 'boxes'],
  'naked-pair': ['Naked pair', 'NP', 'medium', 'all', 13],
  'hidden-pair': ['Hidden pair', 'HP', 'medium', 'all', 12],
  'diagonal-crossing': ['Diagonal crossing', 'DC', 'medium', 'diagonals'],
  'strip-cases': ['Strip cases', '14', 'medium', 'clues', 14],
  'naked-triple': ['Naked triple', 'NT', 'hard', 'all'],
  'hidden-triple': ['Hidden triple', 'HT', 'hard', 'all'],
  'many-strip-cases': ['Strip with many cases', '14', 'hard', 'clues', 14],
  'naked-quad': ['Naked quad', 'NQ', 'hard', 'all'],
  'hidden-quad': ['Hidden quad', 'HQ', 'hard', 'all'],
  'x-wing': ['X-wing', 'XW', 'expert', 'grids'],
  swordfish: ['Swordfish', 'SW', 'expert', 'grids'],
  'xy-wing': ['XY-wing', 'XY', 'expert', 'grids'],
  'xyz-wing': ['XYZ-wing', 'XYZ', 'expert', 'boxes'],
  jellyfish: ['Jellyfish', 'JF', 'expert', 'grids'],
  chain: ['Proof by contradiction', 'C', 'expert', 'all'],
  'nested-chain': ['Nested proof by contradiction', 'CC', 'extreme', 'all'],
} as const satisfies Record<string, Entry>;

export type TechniqueId = keyof typeof ENTRIES;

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

export function techniqueOf(id: TechniqueId): Technique {
  const [title, code, level, suits, rule]: Entry = ENTRIES[id];
  return rule === undefined ? { id, title, code, level, suits } : { id, title, code, level, suits, rule };
}

export function isTechniqueId(name: string): name is TechniqueId {
  return Object.hasOwn(ENTRIES, name);
}

/** Every technique, easiest first. */
export function listTechniques(): Technique[] {
  return (Object.keys(ENTRIES) as TechniqueId[]).map(techniqueOf);
}

type Variant = Pick<Puzzle, 'parks' | 'sums' | 'box' | 'diagonals' | 'singleLine'>;

/** Whether a technique can occur under these rules. A Sudoku has no clues. */
export function suitsVariant({ suits }: Technique, variant: Variant, hasClues: boolean = true): boolean {
  const counts = hasClues && !variant.sums;
  return {
    all: true,
    grids: !variant.singleLine,
    clues: hasClues,
    counts,
    'plain-counts': counts && !variant.parks,
    sums: hasClues && Boolean(variant.sums),
    boxes: Boolean(variant.box),
    diagonals: Boolean(variant.diagonals),
  }[suits];
}
