// The questions that the generator asks about a draft. Every answer is a fact about the draft: none depends on
// the order in which a solver happens to search, so a seed gives the same puzzle with any engine.

import type { Grid, Level, Puzzle } from '../data/puzzle.ts';
import { type Closure, deduce } from '../explain/closure.ts';
import { grade, levelOf, solvesWithin } from '../explain/grade.ts';
import { bitCount } from '../model/bits.ts';
import { type Board, compile } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { fillings } from '../solve/search.ts';
import type { Plan } from './plan.ts';

/** Up to this size a search finds a second solution far sooner than reasoning gives up. */
const LARGEST_SEARCHED_FIRST = 9;

/** Judges drafts that all have `solution` among their solutions. */
export class Judge {
  private readonly solution: Grid;
  private readonly budget: Budget;

  constructor(solution: Grid, budget: Budget) {
    this.solution = solution;
    this.budget = budget;
  }

  /** Whether the techniques up to a level solve it without any proof by contradiction. */
  solvesDirectly(draft: Puzzle, level: Level): boolean {
    const board = this.boardOf(draft);
    // From hard up, most drafts that fail do so by having a second solution.
    const searchesFirst = board.size <= LARGEST_SEARCHED_FIRST && level !== 'easy' && level !== 'medium';
    return (!searchesFirst || this.isUnique(board)) && reason(board, level).status === 'solved';
  }

  /** How many wrong candidates those techniques leave. */
  doubtsLeft(draft: Puzzle, level: Level): number {
    return reason(this.boardOf(draft), level).candidates.reduce((sum, mask) => sum + bitCount(mask) - 1, 0);
  }

  /** Whether it has one solution, and this level or an easier one. */
  isWithin(draft: Puzzle, level: Level): boolean {
    if (level !== 'expert' && level !== 'extreme') return this.solvesDirectly(draft, level);
    const board = this.boardOf(draft);
    const { budget, solution } = this;
    return this.isUnique(board) && (level === 'extreme' || solvesWithin(board, level, { budget, solution }));
  }

  /** For a draft with one solution. */
  levelOf(draft: Puzzle): Level {
    return levelOf(this.boardOf(draft), { budget: this.budget, solution: this.solution });
  }

  /** Whether a draft with one solution has the plan's level, and needs its techniques. */
  meets(draft: Puzzle, { level, techniques }: Plan, found: Level = this.levelOf(draft)): boolean {
    if (level && found !== level) return false;
    if (techniques.length === 0) return true;
    const used = grade(draft, { budget: this.budget, solution: this.solution }).techniques;
    return techniques.every(({ id }) => id in used);
  }

  /** Each question counts as a node, so that `maxNodes` also ends work that needs no guesses. */
  boardOf(draft: Puzzle): Board {
    this.budget.spend();
    this.budget.checkTime();
    return compile(draft);
  }

  private isUnique(board: Board): boolean {
    let found = 0;
    for (const _ of fillings(board, this.budget)) if (++found > 1) break;
    return found === 1;
  }
}

function reason(board: Board, level: Level): Closure {
  return deduce(board, level === 'extreme' ? 'expert' : level);
}
