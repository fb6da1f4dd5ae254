// Chooses the solution of a draft.

import { type Grid, LEVELS, listClues, type Puzzle } from '../data/puzzle.ts';
import { type Board, gridOf } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Random } from '../model/random.ts';
import type { Drafter } from './full-draft.ts';
import { Judge } from './judge.ts';
import { ceilingOf, gridBoardOf, hasFreeGivens, type Plan } from './plan.ts';
import { annealedSquare } from './squares/anneal.ts';
import { descend, steepness } from './squares/descent.ts';
import { isPlain, squareOf } from './squares/square.ts';

const LARGEST_CLIMBED = 10;
const ANNEALINGS = 8;

export class SolutionPicker {
  private readonly plan: Plan;
  private readonly drafter: Drafter;
  private readonly random: Random;
  private readonly budget: Budget;
  private readonly board: Board;

  constructor(plan: Plan, rules: Puzzle, drafter: Drafter, random: Random, budget: Budget) {
    this.plan = plan;
    this.drafter = drafter;
    this.random = random;
    this.budget = budget;
    this.board = gridBoardOf(plan, rules);
  }

  /** From a grid that obeys the rules to one that suits the plan. */
  improve(grid: Grid): Grid {
    const { plan, board, random } = this;
    if (!plan.theme && plan.givens !== 'none' && plan.techniques.length === 0) return grid;
    const square = squareOf(board, grid);
    if (plan.theme && !hasFreeGivens(plan)) return gridOf(board, this.fit(square));
    if (plan.theme?.clueValues) return gridOf(board, this.enrich(square, 4 * board.size ** 2));
    if (plan.givens === 'none') return gridOf(board, this.settle(square));
    // Some techniques need a clue higher than a random square is likely to have.
    const wantsHighClues = plan.techniques.length > 0 && plan.clues !== 'none' && random.below(2) === 0;
    return gridOf(board, wantsHighClues ? this.steepen(square, 4 * board.size ** 2) : square);
  }

  private steepen(start: number[], steps: number): number[] {
    const { board, budget } = this;
    const cost = (square: number[]): number => {
      budget.checkTime();
      return -steepness(board, square);
    };
    return descend(board, start, { cost, steps, tolerance: board.size }, this.random, this.budget);
  }

  /** Towards more and higher clues among those that the theme allows. */
  private enrich(start: number[], steps: number): number[] {
    const { size } = this.board;
    const cost = this.costBy((_, draft) =>
      listClues(draft).reduce((sum, { value }) => sum - size - Math.min(value, size) ** 2, -1),
    );
    return descend(this.board, start, { cost, steps, tolerance: size }, this.random, this.budget);
  }

  /**
   * As `settle`, with what the theme allows in place of all clues. Where nothing can be taken away afterwards, the
   * square alone makes the puzzle, so the search goes on until that has the very level and the techniques.
   */
  private fit(start: number[]): number[] {
    const { plan } = this;
    const level = ceilingOf(plan);
    const isFinal =
      (plan.theme?.isClosed || plan.clues === 'all') && !plan.makers.some(({ markingsOf }) => markingsOf);
    const allowsChains = level === 'expert' || level === 'extreme';
    const cost = this.costBy((judge, draft) => {
      const doubts = judge.doubtsLeft(draft, allowsChains ? 'hard' : level);
      if (doubts > 0 && !(allowsChains && judge.isWithin(draft, level))) return doubts + 1;
      return !isFinal || judge.meets(draft, plan) ? 0 : 1;
    });
    return this.lower(cost, this.enrich(start, this.climbingSteps));
  }

  private get climbingSteps(): number {
    const { size } = this.board;
    return this.plan.clues === 'none' ? 0 : Math.min(30 * Math.max(0, size - 5) ** 4, 200 * size * size);
  }

  /** For a cost that counts candidates. */
  private lower(cost: (square: number[]) => number, start: number[]): number[] {
    const area = this.board.size ** 2;
    const steps = Math.min(100 * area, 40_000_000 / (area * area));
    return descend(
      this.board,
      start,
      { cost, steps, tolerance: Math.floor(area / 3) },
      this.random,
      this.budget,
    );
  }

  /** Turns a question about the puzzle with all of a square's clues and markings into the square's cost. */
  private costBy(question: (judge: Judge, draft: Puzzle) => number): (square: number[]) => number {
    return (square) => {
      const solution = gridOf(this.board, square);
      return question(new Judge(solution, this.budget), this.drafter.withoutFreeGivens(solution));
    };
  }

  /**
   * A square that its clues alone settle within the level, if the search gets that far. Cheap steps raise the
   * clues first; dearer ones then lower the number of candidates that the level's techniques leave.
   */
  private settle(start: number[]): number[] {
    const { plan } = this;
    const cost = this.costBy((judge, draft) => judge.doubtsLeft(draft, ceilingOf(plan)));
    if (plan.makers.some(({ markingsOf }) => markingsOf) && cost(start) === 0) return start;
    const anneals = this.board.size > LARGEST_CLIMBED && this.board.parks < 2 && isPlain(this.board);
    const settled = anneals ? this.anneal(cost) : this.lower(cost, this.steepen(start, this.climbingSteps));
    return plan.clues === 'all' && plan.level && cost(settled) === 0 ? this.harden(settled) : settled;
  }

  /** A step down is dear on such a board, so a square that leaves anything open is better dropped. */
  private anneal(cost: (square: number[]) => number): number[] {
    for (let round = 1; ; round++) {
      const square = annealedSquare(this.board, this.random, this.budget);
      if (round === ANNEALINGS || cost(square) === 0) return square;
    }
  }

  /** With nothing to take away, the square alone sets the level: wander among those that are not too hard. */
  private harden(start: number[]): number[] {
    const level = ceilingOf(this.plan);
    const cost = this.costBy((judge, draft) =>
      judge.isWithin(draft, level)
        ? LEVELS.indexOf(level) - LEVELS.indexOf(judge.levelOf(draft))
        : Number.POSITIVE_INFINITY,
    );
    const steps = this.board.size <= 5 ? 0 : this.board.size ** 3;
    return descend(this.board, start, { cost, steps, tolerance: 1 }, this.random, this.budget);
  }
}
