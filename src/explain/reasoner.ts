// Works through a puzzle one finding at a time, always the easiest.

import type { TechniqueId } from '../data/techniques.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Contradiction, Step } from '../model/step.ts';
import { nestedProof } from './chains/nested.ts';
import { type ChainContext, shortProofs } from './chains/search.ts';
import { contradictionFinding, isPlainToTell, spelledOut } from './chains/tell.ts';
import { deadLine, plainConflict } from './core/conflict.ts';
import { Notes, openingMasks } from './core/notes.ts';
import type { Finding } from './core/rule.ts';
import { Scanner } from './core/scanner.ts';
import { layoutOf } from './core/sites.ts';
import { classicRulesFirst, rulesFor } from './rulebook.ts';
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
    const layout = layoutOf(board);
    this.notes = new Notes(board, masks ?? openingMasks(board));
    this.say = new Narrator(layout, this.notes);
    this.scanner = new Scanner(
      this.notes,
      layout,
      classic ? classicRulesFirst(board) : rulesFor(board, 'told'),
    );
    this.context = { layout, budget };
  }

  /** Spares the search for contradictions from trying what is true. */
  learnSolution(solution: Filling): void {
    this.context.solution = solution;
  }

  /** The easiest finding that needs no assumption, or the next of one technique. */
  direct(only?: TechniqueId): Finding | undefined {
    this.context.budget.checkTime();
    const finding = this.scanner.next(only);
    return finding && spelledOut(this.say, finding);
  }

  /** The easiest finding of any kind. The notes must have an open cell, and no second solution. */
  next(): Finding {
    const finding = this.direct();
    if (finding) return finding;
    const proofs = shortProofs(this.notes, this.context);
    const proof =
      proofs.find((each) => isPlainToTell(this.say, each)) ??
      proofs.at(0) ??
      nestedProof(this.notes, this.context);
    if (!proof) throw new Error('no candidate can be refuted, so the notes have several solutions');
    return contradictionFinding(this.context.layout, proof);
  }

  /** Tells a finding and applies it. */
  take(finding: Finding): Step {
    const step = stepOf(this.say, finding);
    this.notes.apply(finding.losses);
    return step;
  }

  /** An empty cell or a height with no place; if `inLines`, also a line that cannot meet its clues. */
  contradiction(inLines: boolean): Contradiction | undefined {
    const conflict = plainConflict(this.notes) ?? (inLines ? deadLine(this.notes) : undefined);
    return conflict && contradictionOf(this.say, conflict);
  }
}
