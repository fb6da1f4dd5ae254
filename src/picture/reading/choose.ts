// A printed puzzle has exactly one solution, which no reader of single digits can use. If the likeliest reading has
// not, the next likeliest are tried in turn. Only what the picture leaves open is ever changed, and it is marked.
import type { BoxShape } from '../../data/box-shapes.ts';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { type CheckResult, check } from '../../solve/check.ts';
import { range, sum } from '../numbers.ts';
import type { PictureReading } from '../types.ts';
import { filledIn, type Option, printedValue, type Slot } from './slots.ts';

export type Choice = Omit<PictureReading, 'status' | 'corners'> & {
  /** The logarithm of how much less likely it is than the plain reading. */
  cost: number;
};

interface Change {
  at: number;
  option: Option;
  cost: number;
}

const SURE = 0.9;
/** A change costs the logarithm of how much less likely it is. To mend a contradiction, this much may be paid. */
const DEAREST_MENDING = 5.5;
/** Almost any added digit takes solutions away, so it proves less, and must be likelier. */
const DEAREST_ADDITION = 3.5;
/** An answer is read as the solution's digit only if the picture gives that this share of the likeliest's chance. */
const OPEN_ANSWER = 0.1;
const MOST_CHANGES = 14;
const MOST_CHECKS = 150;
const FIRST_NODES = 20_000;
const FURTHER_NODES = 1000;
const MOST_UNDECIDED = 4;

/** For each slot and each other value of the puzzle there, the likeliest option. The cheapest come first. */
function changesOf(slots: readonly Slot[]): Change[] {
  const changes = slots.flatMap(({ options }, at) =>
    options
      .filter(
        (option, index) =>
          index > 0 && options.findIndex((first) => printedValue(first) === printedValue(option)) === index,
      )
      .map((option) => ({ at, option, cost: Math.log(options[0].chance / option.chance) })),
  );
  return changes.sort((a, b) => a.cost - b.cost);
}

const costOf = (changes: readonly Change[]): number => sum(changes.map(({ cost }) => cost));

/** Sets of up to four changes, the likeliest first. */
function combined(changes: readonly Change[], dearest: number): Change[][] {
  let sets: Change[][] = [[]];
  for (const change of changes.filter(({ cost }) => cost < dearest).slice(0, MOST_CHANGES)) {
    const open = sets.filter((set) => set.length < 4 && set.every(({ at }) => at !== change.at));
    sets = [...sets, ...open.map((set) => [...set, change]).filter((set) => costOf(set) < 1.5 * dearest)];
  }
  return sets
    .slice(1)
    .sort((a, b) => costOf(a) + a.length / 2 - costOf(b) - b.length / 2)
    .slice(0, MOST_CHECKS);
}

/** Smudged print may be taken for a pen's work all over the grid: if no answer is clearly one, they may all be givens. */
function withoutAnswers(slots: readonly Slot[], changes: readonly Change[]): Change[][] {
  const set = changes.filter(
    ({ at, option }) => slots[at].options[0].isAnswer && option.value === slots[at].options[0].value,
  );
  const printed = slots.filter(({ options }) => printedValue(options[0]) > 0);
  return set.length > 0 && set.length < printed.length && costOf(set) < DEAREST_ADDITION * set.length
    ? [set]
    : [];
}

/** The changes of the likeliest reading that has one solution, and those of any that is nearly as likely. */
function mendings(sets: readonly Change[][], judge: (set: Change[]) => CheckResult): [Change[], Grid][] {
  const found: [Change[], Grid][] = [];
  let undecided = 0;
  for (const set of sets) {
    if (undecided === MOST_UNDECIDED || (found.length > 0 && costOf(set) > costOf(found[0][0]) + 2)) break;
    if (found.some(([changes]) => changes.every((change) => set.includes(change)))) continue;
    const { status, grids } = judge(set);
    if (status === 'unique') found.push([set, grids[0]]);
    if (status === 'unknown') undecided++;
  }
  return found;
}

/** The slots that are each to blame for a contradiction: without it there is a solution. */
function culprits(picks: readonly Option[], puzzleOf: (picks: readonly Option[]) => Puzzle): number[] {
  let undecided = 0;
  return range(picks.length).filter((at) => {
    if (printedValue(picks[at]) === 0 || undecided === MOST_UNDECIDED) return false;
    const { grids, status } = check(puzzleOf(picks.with(at, { ...picks[at], value: 0 })), {
      maxNodes: FURTHER_NODES,
    });
    if (status === 'unknown') undecided++;
    return grids.length > 0;
  });
}

/** Answers are held against the solution only to settle what the picture leaves open. A clear mistake stays. */
function settleAnswers(slots: readonly Slot[], picks: Option[], solution: Grid, doubts: Set<number>): void {
  for (const [at, { place, options, isWritten }] of slots.entries()) {
    if ('side' in place || !picks[at].isAnswer || picks[at].value === solution[place.row][place.col])
      continue;
    const right = options.find(
      ({ value, isAnswer }) => isAnswer && value === solution[place.row][place.col],
    ) as Option;
    const isOpen = right.chance > OPEN_ANSWER * picks[at].chance;
    if (isOpen) picks[at] = right;
    if (isOpen || isWritten) doubts.add(at);
  }
}

export function choose(size: number, box: BoxShape | undefined, slots: readonly Slot[]): Choice {
  const plain = slots.map(({ options }) => options[0]);
  const puzzleOf = (picks: readonly Option[]): Puzzle => filledIn(size, box, slots, picks).puzzle;
  const picksWith = (set: readonly Change[]): Option[] =>
    set.reduce((picks, { at, option }) => picks.with(at, option), plain);

  const first = check(puzzleOf(plain), { maxNodes: FIRST_NODES });
  const changes = changesOf(slots);
  const dearest = { unique: 0, unknown: 0, multiple: DEAREST_ADDITION, unsolvable: DEAREST_MENDING }[
    first.status
  ];
  const sets = [
    ...(first.status === 'multiple' ? withoutAnswers(slots, changes) : []),
    ...combined(changes, dearest),
  ];
  const found = mendings(sets, (set) => check(puzzleOf(picksWith(set)), { maxNodes: FURTHER_NODES }));
  const [made, solution] = found[0] ?? [[], first.status === 'unique' ? first.grids[0] : undefined];

  const picks = [...picksWith(made)];
  const doubts = new Set(
    range(slots.length).filter((at) => picks[at].chance < SURE || slots[at].isOutOfRange),
  );
  for (const [set] of found) for (const { at } of set) doubts.add(at);
  if (solution) settleAnswers(slots, picks, solution, doubts);
  else {
    const blamed = first.status === 'unsolvable' ? culprits(picks, puzzleOf) : [];
    const weakest = [...new Set(changes.map(({ at }) => at))];
    const suspects =
      blamed.length > 0 ? weakest.filter((at) => blamed.includes(at)).slice(0, 8) : weakest.slice(0, 3);
    for (const at of suspects) doubts.add(at);
  }
  return {
    ...filledIn(size, box, slots, picks),
    doubtful: slots.filter((_, at) => doubts.has(at)).map(({ place }) => place),
    verdict: solution ? 'unique' : first.status,
    cost: costOf(made),
  };
}
