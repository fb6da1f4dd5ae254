// What is left of a survey's log once a result has been traced back through it.
import type { Conflict } from '../core/conflict.ts';
import type { Deduction } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import type { Single } from './pad.ts';

export type Point =
  /** `masks` are the notes that it is told on, if not the reader's: they hold no more than it needs. */
  | { kind: 'deduction'; deduction: Deduction; losses: Loss[]; masks?: Int32Array; isTerse?: boolean }
  | { kind: 'single'; single: Single }
  | { kind: 'argument'; argument: Argument };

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
