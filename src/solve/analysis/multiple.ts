// Few clues and givens that leave a puzzle one of its solutions.
//
// One solution is the target and the others are rivals. While a rival remains, the item that rules out the
// most known rivals is added; then whatever later additions made needless is dropped.

import { type Grid, type Puzzle, SIDES } from '../../data/puzzle.ts';
import type { Budget } from '../../model/budget.ts';
import { type Item, isClue, itemsOfSolution, valueAt, withItems } from '../../model/items.ts';
import { rowsToFill, usesClues } from '../../model/rules.ts';
import { readingsOf, stripValues } from '../../model/sight.ts';
import { finishes, firstSolutions, isUnique } from './questions.ts';
import type { Analysis } from './types.ts';

/** Solutions listed at the start, to choose the target from. */
const SAMPLE_SIZE = 48;
const RIVALS_PER_ROUND = 8;
/** How many of them are tried in the hope of one that needs no given. */
const MAX_TARGETS = 12;

/** A solution, as what it would put in the puzzle's empty places. */
class Offer {
  readonly clues: Item[];
  readonly givens: Item[];
  /** By side and index. A line can meet several clues. */
  private readonly readings: Record<string, number[][]>;

  constructor(
    puzzle: Puzzle,
    private readonly solution: Grid,
  ) {
    const open = itemsOfSolution(puzzle, solution).filter((item) => valueAt(puzzle, item) === 0);
    const rows = rowsToFill(puzzle);
    this.clues = usesClues(puzzle) ? open.filter(isClue) : [];
    this.givens = open.filter((item) => !isClue(item) && item.row < rows);
    this.readings = Object.fromEntries(
      SIDES.map((side) => [
        side,
        solution.map((_, index) => readingsOf(stripValues(solution, side, index), puzzle)),
      ]),
    );
  }

  meets(item: Item): boolean {
    return isClue(item)
      ? this.readings[item.side][item.index].includes(item.value)
      : this.solution[item.row][item.col] === item.value;
  }
}

/** Items of `choices` that between them rule out all of `rivals` that any can, the most useful first. */
function cover(choices: readonly Item[], rivals: readonly Offer[]): Item[] {
  const chosen: Item[] = [];
  for (let left = rivals; ; ) {
    const survivors = choices.map((item) => left.filter((rival) => rival.meets(item)));
    const fewest = Math.min(...survivors.map(({ length }) => length));
    if (fewest >= left.length) return chosen;
    const best = survivors.findIndex(({ length }) => length === fewest);
    chosen.push(choices[best]);
    left = survivors[best];
  }
}

function meetingAll(rivals: readonly Offer[], items: readonly Item[]): Offer[] {
  return rivals.filter((rival) => items.every((item) => rival.meets(item)));
}

/** Fewer givens come first, then fewer items. */
function cost(additions: readonly Item[]): number {
  return additions.reduce((sum, item) => sum + (isClue(item) ? 1 : 1000), 0);
}

function estimatedCost(target: Offer, sample: readonly Offer[]): number {
  const givens = cover(target.givens, meetingAll(sample, target.clues));
  return cost([...givens, ...cover(target.clues, meetingAll(sample, givens))]);
}

class AdditionSearch {
  /** The cheapest additions that are proved to leave one solution. */
  best: Item[] | undefined;
  private readonly known: Offer[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {}

  run(): void {
    const sample = this.meet([], SAMPLE_SIZE);
    const targets = sample
      .map((target) => ({ target, estimate: estimatedCost(target, sample) }))
      .sort((a, b) => a.estimate - b.estimate);
    for (const { target } of targets.slice(0, MAX_TARGETS)) {
      const { clues } = target;
      const isFirst = this.best === undefined;
      if (!isFirst && (clues.length === 0 || !this.leavesOne(clues))) continue;
      const givens = this.choose(target.givens, clues);
      this.choose(clues, givens);
      if (givens.length === 0) return;
    }
  }

  private meet(additions: readonly Item[], limit: number): Offer[] {
    const grids = firstSolutions(withItems(this.puzzle, additions), limit, this.budget);
    const offers = grids.map((grid) => new Offer(this.puzzle, grid));
    this.known.push(...offers);
    return offers;
  }

  private leavesOne(additions: readonly Item[]): boolean {
    return isUnique(withItems(this.puzzle, additions), this.budget);
  }

  private record(additions: Item[]): void {
    if (!this.best || cost(additions) < cost(this.best)) this.best = additions;
  }

  /** Some of a solution's `choices`, none to spare, that leave only that solution when added along with `fixed`. */
  private choose(choices: readonly Item[], fixed: readonly Item[]): Item[] {
    let chosen: Item[] = [];
    do {
      chosen.push(...cover(choices, meetingAll(this.known, [...fixed, ...chosen])));
    } while (this.meet([...fixed, ...chosen], RIVALS_PER_ROUND).length > 1);
    this.record([...fixed, ...chosen]);
    for (const item of [...chosen]) {
      const rest = chosen.filter((other) => other !== item);
      if (!this.leavesOne([...fixed, ...rest])) continue;
      chosen = rest;
      this.record([...fixed, ...chosen]);
    }
    return chosen;
  }
}

export function analyzeMultiple(puzzle: Puzzle, budget: Budget): Analysis {
  const search = new AdditionSearch(puzzle, budget);
  const complete = finishes(() => search.run());
  const additions = search.best?.toSorted((a, b) => Number(isClue(b)) - Number(isClue(a)));
  return { status: 'multiple', complete, ...(additions && { additions }) };
}
