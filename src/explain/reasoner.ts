// Works through a puzzle one deduction at a time, always the easiest.

import type { TechniqueId } from '../data/techniques.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Contradiction, Step } from '../model/step.ts';
import { nestedProof } from './chains/nested.ts';
import { type ChainContext, shortProofs } from './chains/search.ts';
import { contradictionDeduction, isPlainToTell, spelledOut } from './chains/tell.ts';
import { deadLine, plainConflict } from './core/conflict.ts';
import type { Deduction } from './core/finder.ts';
import { Notes, openingMasks } from './core/notes.ts';
import { Scanner } from './core/scanner.ts';
import { atlasOf } from './core/sites.ts';
import { classicFindersFirst, findersFor } from './repertoire.ts';
import { contradictionOf } from './telling/conflict.ts';
import { Narrator } from './telling/narrator.ts';
import { stepOf } from './telling/step.ts';

export interface ReasonerOptions {
  budget: Budget;
  /** Where to start; by default from the givens alone. */
  masks?: ArrayLike<number>;
  classic?: boolean;
}

export class Reasoner {
  readonly notes: Notes;
  readonly say: Narrator;
  private readonly scanner: Scanner;
  private readonly context: ChainContext;

  constructor(board: Board, { budget, masks, classic }: ReasonerOptions) {
    const atlas = atlasOf(board);
    this.notes = new Notes(board, masks ?? openingMasks(board));
    this.say = new Narrator(atlas, this.notes);
    this.scanner = new Scanner(
      this.notes,
      atlas,
      classic ? classicFindersFirst(board) : findersFor(board, 'told'),
    );
    this.context = { atlas, budget };
  }

  /** The only one. It spares the search for contradictions from trying what is true. */
  learnSolution(solution: Filling): void {
    this.context.solution = solution;
    this.notes.learnOfOneSolution();
  }

  /** The easiest deduction that needs no assumption, or the next of one technique. */
  direct(only?: TechniqueId): Deduction | undefined {
    this.context.budget.checkTime();
    const deduction = this.scanner.next(only);
    return deduction && spelledOut(this.say, deduction);
  }

  /** The easiest deduction of any kind. The notes must have an open cell, and no second solution. */
  next(): Deduction {
    const deduction = this.direct();
    if (deduction) return deduction;
    const proofs = shortProofs(this.notes, this.context);
    const proof =
      proofs.find((each) => isPlainToTell(this.say, each)) ??
      proofs.at(0) ??
      nestedProof(this.notes, this.context);
    if (!proof) throw new Error('no candidate can be refuted, so the notes have several solutions');
    return contradictionDeduction(this.context.atlas, proof);
  }

  /** Tells a deduction and applies it. */
  take(deduction: Deduction): Step {
    const step = stepOf(this.say, deduction);
    this.notes.apply(deduction.losses);
    return step;
  }

  /** An empty cell or a height with no place; if `inLines`, also a line that cannot meet its clues. */
  contradiction(inLines: boolean): Contradiction | undefined {
    const conflict = plainConflict(this.notes) ?? (inLines ? deadLine(this.notes) : undefined);
    return conflict && contradictionOf(this.say, conflict);
  }
}
