// Every direct technique, in the catalogue's order. A new one is added there and to the list here,
// unless it is a rule's own.

import { hasClues } from '../data/puzzle.ts';
import type { Board } from '../model/board.ts';
import { ruleIdsOf } from '../model/rules.ts';
import { listTechniques, suitsRules, type Technique } from '../model/techniques.ts';
import type { Finder } from './core/finder.ts';
import type { ExplainPart } from './core/part.ts';
import { patternFinders } from './patterns/finders.ts';
import { RULE_PARTS } from './rules.generated.ts';
import { classicClueFinders } from './techniques/classic-clues.ts';
import { clueBoundFinders } from './techniques/clue-bounds.ts';
import { fishFinders } from './techniques/fish.ts';
import { behindTallest, fullView, twoRunnerUp } from './techniques/full-view.ts';
import { claiming, pointing } from './techniques/intersections.ts';
import { markingFinders } from './techniques/markings.ts';
import { boxSingle, exclusion, hiddenSingle } from './techniques/singles.ts';
import { toldStripFinders, wholeStripFinders } from './techniques/strip-cases.ts';
import { subsetFinders } from './techniques/subsets.ts';
import { hiddenHeights, inOrder, staircase } from './techniques/visibility.ts';
import { wingFinders } from './techniques/wings.ts';

/** `told` rules cut their deductions into pieces with short proofs; `whole` ones only have to be quick. */
export type Grain = 'told' | 'whole';

interface Entry {
  technique: Technique;
  finder: Finder;
  /** The rule that brings it, if any. */
  owner?: string;
}

const books = new Map<string, Entry[]>();

function compileBook(grain: Grain): Entry[] {
  const finders: Finder[] = [
    ...[exclusion, boxSingle, hiddenSingle],
    ...[
      ...classicClueFinders(),
      ...clueBoundFinders(),
      twoRunnerUp,
      fullView,
      staircase,
      hiddenHeights,
      behindTallest,
      inOrder,
    ],
    ...markingFinders((rule) => rule in RULE_PARTS),
    ...[pointing, claiming, ...subsetFinders()],
    ...(grain === 'told' ? toldStripFinders() : wholeStripFinders()),
    ...[...fishFinders(), ...wingFinders(), ...patternFinders()],
  ];
  const own = Object.entries<ExplainPart>(RULE_PARTS).flatMap(([owner, part]) =>
    part.finders.map((finder) => ({ finder, owner })),
  );
  const all = [...own, ...finders.map((finder) => ({ finder }))];
  return listTechniques().flatMap((technique) =>
    all.filter(({ finder }) => finder.id === technique.id).map((entry) => ({ technique, ...entry })),
  );
}

function entriesFor({ puzzle }: Board, grain: Grain): Entry[] {
  const rules: string[] = ruleIdsOf(puzzle);
  const isClued = hasClues(puzzle);
  const key = `${grain} ${isClued} ${rules}`;
  const book =
    books.get(key) ??
    compileBook(grain).filter(
      ({ technique, owner }) => suitsRules(technique, rules, isClued) && (!owner || rules.includes(owner)),
    );
  books.set(key, book);
  return [...book];
}

/** The rules that are sound for a board, easiest first. */
export function findersFor(
  board: Board,
  grain: Grain,
  wanted: (technique: Technique) => boolean = () => true,
): Finder[] {
  return entriesFor(board, grain)
    .filter(({ technique }) => wanted(technique))
    .map(({ finder }) => finder);
}

/** The classic rules by their numbers, and then the others. */
export function classicFindersFirst(board: Board): Finder[] {
  const place = ({ technique }: Entry): number => technique.rule ?? Number.MAX_SAFE_INTEGER;
  return entriesFor(board, 'told')
    .sort((a, b) => place(a) - place(b))
    .map(({ finder }) => finder);
}
