// An analysis in words. It solves nothing, so a page can call it on its main thread.

import { PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName, cluePlace, counted, listInWords } from '../../language/en/names.ts';
import { type Item, isClue, valueAt } from '../../model/items.ts';
import type { Analysis } from './types.ts';

export interface Finding {
  kind: 'verdict' | 'conflict' | 'repairs' | 'additions' | 'redundant' | 'incomplete';
  /** Whole sentences. They end in a colon when details follow. */
  text: string;
  details: { item: Item; text: string }[];
}

function valueName(puzzle: Puzzle, item: Item): string {
  if (isClue(item)) return String(item.value);
  return item.value === PARK ? 'park' : symbolOf(puzzle, item.value);
}

/** "the 3 left of row 2", "the 4 in r1c5". */
function itemName(puzzle: Puzzle, item: Item): string {
  const place = isClue(item) ? cluePlace(item.side, item.index) : `in ${cellName(item)}`;
  return `the ${valueName(puzzle, item)} ${place}`;
}

function repairName(puzzle: Puzzle, repair: Item): string {
  const old = itemName(puzzle, { ...repair, value: valueAt(puzzle, repair) });
  if (repair.value === 0) return `remove ${old}`;
  return `change ${old} to ${repair.value === PARK ? 'a park' : valueName(puzzle, repair)}`;
}

function additionName(puzzle: Puzzle, item: Item): string {
  if (isClue(item)) return `clue ${item.value} ${cluePlace(item.side, item.index)}`;
  return `${item.value === PARK ? 'a park' : `given ${valueName(puzzle, item)}`} in ${cellName(item)}`;
}

/** "this clue", "these 2 clues and 1 given". */
function these(items: readonly Item[]): string {
  const clues = items.filter(isClue).length;
  const givens = items.length - clues;
  if (items.length === 1) return clues ? 'this clue' : 'this given';
  const parts = [clues > 0 && counted(clues, 'clue'), givens > 0 && counted(givens, 'given')];
  return `these ${listInWords(parts.filter((part) => part !== false))}`;
}

function verdict({ status, level }: Analysis): string {
  if (status === 'unique')
    return `The puzzle has exactly one solution.${level ? ` Its level is ${level}.` : ''}`;
  if (status === 'multiple') return 'The puzzle has several solutions.';
  if (status === 'unsolvable') return 'The puzzle has no solution.';
  return 'The search reached its limit before it could tell how many solutions there are.';
}

function conflictText(conflict: readonly Item[]): string {
  if (conflict.length === 0) return 'No grid of this size obeys its rules, whatever the clues and givens.';
  if (conflict.length === 1) return `No grid can meet ${these(conflict)}:`;
  return `No grid meets ${these(conflict)} together, though without any one of them the rest can be met:`;
}

function repairsText(repairs: readonly Item[], complete: boolean): string {
  if (repairs.length > 0) {
    return `${repairs.length === 1 ? 'This change' : 'Any one of these changes'} gives it exactly one solution:`;
  }
  return complete ? 'No change to a single clue or given leaves exactly one solution.' : '';
}

function redundantText(redundant: readonly Item[], complete: boolean): string {
  if (redundant.length === 0) return complete ? 'Every clue and given is needed.' : '';
  if (redundant.length === 1) return `It stays unique without ${these(redundant)}:`;
  return `It stays unique without any one of ${these(redundant)}, but perhaps not without two:`;
}

/** The verdict first, then each part that has something to say. */
export function describeAnalysis(puzzle: Puzzle, analysis: Analysis): Finding[] {
  const { status, complete, conflict, repairs, additions, redundant } = analysis;
  const findings: Finding[] = [];
  const report = (kind: Finding['kind'], text: string, items: Item[] = [], name = itemName): void => {
    if (text)
      findings.push({ kind, text, details: items.map((item) => ({ item, text: name(puzzle, item) })) });
  };
  report('verdict', verdict(analysis));
  if (conflict) report('conflict', conflictText(conflict), conflict);
  if (repairs) report('repairs', repairsText(repairs, complete), repairs, repairName);
  if (additions)
    report('additions', `Adding ${these(additions)} leaves exactly one:`, additions, additionName);
  if (redundant) report('redundant', redundantText(redundant, complete), redundant);
  if (!complete && status !== 'unknown') {
    report('incomplete', 'The search reached its limit, so this analysis is incomplete.');
  }
  return findings;
}
