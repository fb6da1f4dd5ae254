// An analysis in words. It solves nothing, so a page can call it on its main thread.

import type { Puzzle } from '../../data/puzzle.ts';
import { analysisWords } from '../../language/areas/analysis.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import { type Item, listItems, valueAt } from '../../model/items.ts';
import type { Analysis } from './types.ts';

export interface Finding {
  kind: 'verdict' | 'conflict' | 'repairs' | 'additions' | 'redundant' | 'incomplete';
  /** Whole sentences. They end in a colon when details follow. */
  text: string;
  details: { item: Item; text: string }[];
}

/** The verdict first, then each part that has something to say. */
export function describeAnalysis(puzzle: Puzzle, analysis: Analysis, options?: LanguageOptions): Finding[] {
  const words = analysisWords.in(options?.lang);
  const {
    status,
    complete,
    level,
    conflict,
    conflictMarkings = [],
    repairs,
    additions,
    redundant,
  } = analysis;
  const findings: Finding[] = [];
  const report = (kind: Finding['kind'], text: string, items: Item[] = [], name = words.item): void => {
    findings.push({ kind, text, details: items.map((item) => ({ item, text: name(puzzle, item) })) });
  };
  const repairName = (_: Puzzle, repair: Item): string =>
    words.repair(puzzle, { ...repair, value: valueAt(puzzle, repair) }, repair);
  // A Killer Sudoku, for one, may have no clue or given to speak of.
  const mayTellOfNone = complete && listItems(puzzle).length > 0;
  report('verdict', words.verdict(status, level));
  if (conflict) report('conflict', words.conflict(conflict, conflictMarkings), conflict);
  if (repairs?.length) report('repairs', words.repairs(repairs.length), repairs, repairName);
  else if (repairs && mayTellOfNone) report('repairs', words.noRepairs());
  if (additions) report('additions', words.additions(additions), additions, words.addition);
  if (redundant?.length) report('redundant', words.redundant(redundant), redundant);
  else if (redundant && mayTellOfNone) report('redundant', words.noneRedundant());
  if (!complete && status !== 'unknown') report('incomplete', words.incomplete());
  return findings;
}
