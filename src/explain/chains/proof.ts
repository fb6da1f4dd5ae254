// What a trial records, and a proof by contradiction as data.

import type { SightLine } from '../../model/board.ts';
import type { Conflict } from '../core/conflict.ts';
import type { Deduction } from '../core/finder.ts';
import type { MarkingSite } from '../core/markings.ts';
import type { Loss } from '../core/notes.ts';

/** Why some candidates went. */
export type Cause =
  | { kind: 'assumption' }
  | { kind: 'exclusion' | 'hidden-single'; house: number; rank: number }
  | { kind: 'line'; line: SightLine }
  | { kind: 'marking'; site: MarkingSite }
  | { kind: 'deduction'; deduction: Deduction }
  | { kind: 'proof'; proof: Proof };

export interface Link {
  cause: Cause;
  /** Those of its losses that the rest of the proof needs. */
  losses: Loss[];
}

/** That `cell` cannot hold `rank`. */
export interface Proof {
  cell: number;
  rank: number;
  links: Link[];
  conflict: Conflict;
  /** What it needs of the losses before its assumption. This matters inside another proof. */
  premises: Loss[];
  /** Its steps, not counting exclusions. */
  length: number;
  /** An estimate of the trouble to read it; a hidden single is 1. */
  cost: number;
}
