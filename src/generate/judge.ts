// The questions that the generator asks about a draft. Every answer is a fact about the draft: none depends on
// the order in which a solver happens to search, so a seed gives the same puzzle with any engine.
import { deduce } from '../explain/closure.ts';
import { levelOf, solvesWithin } from '../explain/grade.ts';
import { bitCount } from '../model/bits.ts';
import { type Board, compile } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Grid, Level, Puzzle } from '../model/puzzle.ts';
import { fillings } from '../solve/search.ts';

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
    return this.deduce(draft, level).status === 'solved';
  }

  /** How many wrong candidates those techniques leave. */
  doubtsLeft(draft: Puzzle, level: Level): number {
    return this.deduce(draft, level).candidates.reduce((sum, mask) => sum + bitCount(mask) - 1, 0);
  }

  /** Whether it has one solution, and this level or an easier one. */
  isWithin(draft: Puzzle, level: Level): boolean {
    if (level !== 'expert' && level !== 'extreme') return this.solvesDirectly(draft, level);
    const { status, candidates } = this.deduce(draft, 'hard');
    if (status === 'solved') return true;
    // Most drafts that fail have a second solution, and a search finds that far sooner than reasoning gives up.
    const board = compile(draft);
    if (!this.isUnique({ ...board, candidates: [...candidates] })) return false;
    return (
      level === 'extreme' || solvesWithin(board, level, { budget: this.budget, solution: this.solution })
    );
  }

  /** For a draft with one solution. */
  levelOf(draft: Puzzle): Level {
    return levelOf(compile(draft), { budget: this.budget, solution: this.solution });
  }

  private deduce(draft: Puzzle, level: Level): ReturnType<typeof deduce> {
    this.budget.spend();
    this.budget.checkTime();
    return deduce(compile(draft), level === 'extreme' ? 'expert' : level);
  }

  private isUnique(board: Board): boolean {
    let found = 0;
    for (const _ of fillings(board, this.budget)) if (++found > 1) break;
    return found === 1;
  }
}
