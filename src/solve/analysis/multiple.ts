// Few clues and givens that leave a puzzle one of its solutions.
//
// One solution is the target and the others are rivals. While a rival remains, the item that rules out the
// most known rivals is added; then whatever later additions made needless is dropped.

import { type Grid, hasClues, type Puzzle } from '../../data/puzzle.ts';
import type { Budget } from '../../model/budget.ts';
import { type Item, isClue, itemsOfSolution, valueAt, withItems } from '../../model/items.ts';
import { finishes, firstSolutions, isUnique } from './questions.ts';
import type { Analysis } from './types.ts';

/** Solutions listed at the start, to choose the target from. */
const SAMPLE_SIZE = 48;
const RIVALS_PER_ROUND = 8;
/** How many of them are tried in the hope of one that needs no given. */
const MAX_TARGETS = 12;

/** What a solution would put in each empty place of the puzzle. All offers list the places in one order. */
type Offer = Item[];

function offerOf(puzzle: Puzzle, solution: Grid): Offer {
  const isSudoku = puzzle.box !== undefined && !hasClues(puzzle);
  const firstRowOnly = (item: Item): boolean => isClue(item) || item.row === 0 || !puzzle.singleLine;
  return itemsOfSolution(puzzle, solution).filter(
    (item) => valueAt(puzzle, item) === 0 && !(isSudoku && isClue(item)) && firstRowOnly(item),
  );
}

/** Items of `choices` that between them rule out all of `rivals` that any can, the most useful first. */
function cover(target: Offer, choices: readonly Item[], rivals: readonly Offer[]): Item[] {
  const places = choices.map((item) => target.indexOf(item));
  const chosen: Item[] = [];
  for (let left = rivals; ; ) {
    const survivors = places.map((at) => left.filter((rival) => rival[at].value === target[at].value));
    const fewest = Math.min(...survivors.map(({ length }) => length));
    if (fewest >= left.length) return chosen;
    const best = survivors.findIndex(({ length }) => length === fewest);
    chosen.push(choices[best]);
    left = survivors[best];
  }
}

function agrees(target: Offer, rival: Offer, items: readonly Item[]): boolean {
  return items.every((item) => rival[target.indexOf(item)].value === item.value);
}

/** Fewer givens come first, then fewer items. */
function cost(additions: readonly Item[]): number {
  return additions.reduce((sum, item) => sum + (isClue(item) ? 1 : 1000), 0);
}

function estimatedCost(target: Offer, sample: readonly Offer[]): number {
  const clues = target.filter(isClue);
  const twins = sample.filter((rival) => agrees(target, rival, clues));
  const givens = cover(target, target.slice(clues.length), twins);
  const rest = sample.filter((rival) => agrees(target, rival, givens));
  return cost([...givens, ...cover(target, clues, rest)]);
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
      const clues = target.filter(isClue);
      const isFirst = this.best === undefined;
      if (!isFirst && (clues.length === 0 || !this.leavesOne(clues))) continue;
      const givens = this.choose(target, target.slice(clues.length), clues);
      this.choose(target, clues, givens);
      if (givens.length === 0) return;
    }
  }

  private meet(additions: readonly Item[], limit: number): Offer[] {
    const grids = firstSolutions(withItems(this.puzzle, additions), limit, this.budget);
    const offers = grids.map((grid) => offerOf(this.puzzle, grid));
    this.known.push(...offers);
    return offers;
  }

  private leavesOne(additions: readonly Item[]): boolean {
    return isUnique(withItems(this.puzzle, additions), this.budget);
  }

  private record(additions: Item[]): void {
    if (!this.best || cost(additions) < cost(this.best)) this.best = additions;
  }

  /** Some of `choices`, none to spare, that leave only the target when added along with `fixed`. */
  private choose(target: Offer, choices: readonly Item[], fixed: readonly Item[]): Item[] {
    let chosen: Item[] = [];
    do {
      const rivals = this.known.filter((rival) => agrees(target, rival, [...fixed, ...chosen]));
      chosen.push(...cover(target, choices, rivals));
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
