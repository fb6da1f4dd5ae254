// Works through a puzzle one deduction at a time, always the easiest.

import type { TechniqueId } from '../data/techniques.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { Voice } from '../language/voice.ts';
import type { Board, Filling } from '../model/board.ts';
import { givenMasks } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Contradiction, Step } from '../model/step.ts';
import { nestedProof } from './chains/nested.ts';
import type { Proof } from './chains/proof.ts';
import { type ChainContext, mostUsefulProof, shortProofs } from './chains/search.ts';
import { contradictionDeduction, isPlainToTell, spelledOut } from './chains/tell.ts';
import { plainConflict, unmetDemand } from './core/conflict.ts';
import type { Deduction } from './core/finder.ts';
import { Notes } from './core/notes.ts';
import { Scanner } from './core/scanner.ts';
import { atlasOf } from './core/sites.ts';
import { classicFindersFirst, findersFor } from './repertoire.ts';
import { contradictionOf, tellConflict } from './telling/conflict.ts';
import { Scene, settingOf } from './telling/scene.ts';
import { stepOf } from './telling/step.ts';

export interface ReasonerOptions extends LanguageOptions {
  budget: Budget;
  /** Where to start; by default from the givens alone. */
  masks?: ArrayLike<number>;
  classic?: boolean;
}

/** A larger board has hundreds of easy chains that lead nowhere. After a few, it takes those that gain the most. */
const LARGEST_ALWAYS_EASIEST = 9;
const EASIEST_CHAINS = 4;

export class Reasoner {
  readonly notes: Notes;
  readonly see: Scene;
  private readonly scanner: Scanner;
  private readonly context: ChainContext;
  private chains = 0;

  constructor(board: Board, { budget, masks, classic, lang }: ReasonerOptions) {
    const atlas = atlasOf(board);
    this.notes = new Notes(board, masks ?? givenMasks(board));
    this.see = new Scene(atlas, this.notes, new Voice(settingOf(board), lang));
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
    return deduction && spelledOut(this.see, deduction);
  }

  /** The easiest deduction of any kind. The notes must have an open cell, and no second solution. */
  next(): Deduction {
    const deduction = this.direct();
    if (deduction) return deduction;
    const proof = this.plainProof() ?? nestedProof(this.notes, this.context);
    if (!proof) throw new Error('no candidate can be refuted, so the notes have several solutions');
    return contradictionDeduction(this.context.atlas, proof);
  }

  private plainProof(): Proof | undefined {
    const { notes, context } = this;
    if (++this.chains > EASIEST_CHAINS && notes.board.size > LARGEST_ALWAYS_EASIEST)
      return mostUsefulProof(notes, context);
    const proofs = shortProofs(notes, context);
    return proofs.find((each) => isPlainToTell(this.see, each)) ?? proofs.at(0);
  }

  /** Tells a deduction and applies it. */
  take(deduction: Deduction): Step {
    const step = stepOf(this.see, deduction);
    this.notes.apply(deduction.losses);
    return step;
  }

  /** An empty cell or a height with no place; if `inLines`, also a clue or a marking that cannot be met. */
  contradiction(inLines: boolean): Contradiction | undefined {
    const conflict =
      plainConflict(this.notes) ?? (inLines ? unmetDemand(this.see.atlas, this.notes.masks) : undefined);
    return conflict && contradictionOf(this.see, tellConflict(this.see, conflict));
  }
}
