import type { RuleMarking } from '../../data/marking.ts';
import type { Level } from '../../data/puzzle.ts';
import type { Item } from '../../model/items.ts';

/** Whatever is reported has been proved. If the budget ran out, `complete` is false and parts are missing. */
export interface Analysis {
  status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
  complete: boolean;
  /** With one solution: what `rate` says. */
  level?: Level;
  /** With one solution: the clues and givens that it can do without, one at a time. */
  redundant?: Item[];
  /** With several solutions: clues and givens that together leave one. None can be spared if `complete`. */
  additions?: Item[];
  /** With no solution: clues and givens that cannot all hold, though without any one of them the rest can. */
  conflict?: Item[];
  /** With no solution: the cages and other markings that belong to the conflict, if any do. */
  conflictMarkings?: RuleMarking[];
  /** With no solution: new values for single clues or givens that each leave one solution. 0 removes it. */
  repairs?: Item[];
}
