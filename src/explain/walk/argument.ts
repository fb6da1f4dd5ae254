// What is left of a survey's log once a result has been traced back through it.

import type { BoundKind } from '../../language/facts/moves.ts';
import type { Conflict } from '../core/conflict.ts';
import type { Deduction } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import type { Ground } from './grounds.ts';
import type { Single } from './pad.ts';

export interface DeductionPoint {
  kind: 'deduction';
  deduction: Deduction;
  /** Those of its losses that are needed. */
  losses: Loss[];
  /** The notes that it is told on, if not the reader's: they hold no more than it needs. */
  masks?: Int32Array;
  /** What it was found as. */
  ground?: Ground;
}

export type Point =
  DeductionPoint | { kind: 'single'; single: Single } | { kind: 'argument'; argument: Argument };

/** What follows if a cell has only some ranks. */
export interface Supposal {
  supposed: Loss;
  points: Point[];
  /** How it fails, if it does, and the notes that show that. */
  ending?: { conflict: Conflict; masks: Int32Array };
}

/** One supposal that fails, or two that cover all cases and agree. */
export interface Argument {
  supposals: Supposal[];
  losses: Loss[];
  /** The candidates that must be gone before it starts. */
  premises: Loss[];
}

/** The kind of a point that only keeps a tall building away from a clue. Several of one kind share a sentence. */
export function boundKindOf(point: Point | undefined): BoundKind | undefined {
  const technique = point?.kind === 'deduction' ? point.deduction.technique : undefined;
  return technique === 'distance-bound' || technique === 'two-runner-up' ? technique : undefined;
}
