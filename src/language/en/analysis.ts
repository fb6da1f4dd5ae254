// What an analysis found, for a setter.
import type { RuleMarking } from '../../data/marking.ts';
import { type Clue, type Level, type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName, cluePlace, counted, listInWords } from './names.ts';
import { markingName } from './rule-names.ts';

type Item = Clue | Mark;

function valueName(puzzle: Puzzle, item: Item): string {
  if ('side' in item) return String(item.value);
  return item.value === PARK ? 'park' : symbolOf(puzzle, item.value);
}

/** "the 3 left of row 2", "the 4 in r1c5". */
function itemName(puzzle: Puzzle, item: Item): string {
  const place = 'side' in item ? cluePlace(item.side, item.index) : `in ${cellName(item)}`;
  return `the ${valueName(puzzle, item)} ${place}`;
}

/** "this clue", "these 2 givens", "these 2 clues and 3 givens", "these 11 (1 clue and 10 givens)". */
function these(items: readonly Item[]): string {
  const clues = items.filter((item) => 'side' in item).length;
  const givens = items.length - clues;
  if (items.length === 1) return clues ? 'this clue' : 'this given';
  if (clues === 0 || givens === 0) return `these ${counted(items.length, clues ? 'clue' : 'given')}`;
  const both = `${counted(clues, 'clue')} and ${counted(givens, 'given')}`;
  return clues === 1 ? `these ${items.length} (${both})` : `these ${both}`;
}

const VERDICTS = {
  unique: 'The puzzle has exactly one solution.',
  multiple: 'The puzzle has several solutions.',
  unsolvable: 'The puzzle has no solution.',
  unknown: 'The search reached its limit before it could tell how many solutions there are.',
};

/** A text that ends in a colon is followed by its items. */
export default {
  item: itemName,
  repair(puzzle: Puzzle, old: Item, repair: Item): string {
    if (repair.value === 0) return `remove ${itemName(puzzle, old)}`;
    return `change ${itemName(puzzle, old)} to ${repair.value === PARK ? 'a park' : valueName(puzzle, repair)}`;
  },
  addition(puzzle: Puzzle, item: Item): string {
    if ('side' in item) return `clue ${item.value} ${cluePlace(item.side, item.index)}`;
    return `${item.value === PARK ? 'a park' : `given ${valueName(puzzle, item)}`} in ${cellName(item)}`;
  },
  verdict: (status: keyof typeof VERDICTS, level?: Level): string =>
    level ? `${VERDICTS[status]} Its level is ${level}.` : VERDICTS[status],
  conflict(items: readonly Item[], markings: readonly RuleMarking[]): string {
    const count = items.length + markings.length;
    if (count === 0) return 'No grid of this size obeys its rules, whatever the clues and givens.';
    const all = listInWords([...markings.map(markingName), ...(items.length > 0 ? [these(items)] : [])]);
    const end = items.length > 0 ? ':' : '.';
    if (count === 1) return `No grid can meet ${all}${end}`;
    return `No grid meets ${all} together, though without any one of them the rest can be met${end}`;
  },
  repairs: (count: number): string =>
    `${count === 1 ? 'This change' : 'Any one of these changes'} gives it exactly one solution:`,
  noRepairs: (): string => 'No change to a single clue or given leaves exactly one solution.',
  additions: (items: readonly Item[]): string => `Adding ${these(items)} leaves exactly one:`,
  redundant: (items: readonly Item[]): string =>
    items.length === 1
      ? `It stays unique without ${these(items)}:`
      : `It stays unique without any one of ${these(items)}, but perhaps not without two:`,
  noneRedundant: (): string => 'Every clue and given is needed.',
  incomplete: (): string => 'The search reached its limit, so this analysis is incomplete.',
};
