// Every direct technique, in the catalogue's order. A new one is added there and to the list here,
// unless it is a rule's own.

import type { Board } from '../model/board.ts';
import { listTechniques, suitsVariant, type Technique } from '../model/techniques.ts';
import type { Finder } from './core/finder.ts';
import type { ExplainPart } from './core/part.ts';
import { patternFinders } from './patterns/finders.ts';
import { RULE_PARTS } from './rules.generated.ts';
import { classicClueFinders } from './techniques/classic-clues.ts';
import { clueBoundFinders } from './techniques/clue-bounds.ts';
import { fishFinders } from './techniques/fish.ts';
import { claiming, pointing } from './techniques/intersections.ts';
import { boxSingle, columnExclusion, exclusion, hiddenSingle } from './techniques/singles.ts';
import { toldStripFinders, wholeStripFinders } from './techniques/strip-cases.ts';
import { subsetFinders } from './techniques/subsets.ts';
import { fullView, hiddenHeights, staircase } from './techniques/visibility.ts';
import { wingFinders } from './techniques/wings.ts';

/** `told` rules cut their deductions into pieces with short proofs; `whole` ones only have to be quick. */
export type Grain = 'told' | 'whole';

interface Entry {
  technique: Technique;
  finder: Finder;
}

const books = new Map<Grain, Entry[]>();

function compileBook(grain: Grain): Entry[] {
  const finders: Finder[] = [
    ...[columnExclusion, exclusion, boxSingle, hiddenSingle],
    ...[...classicClueFinders(), ...clueBoundFinders(), fullView, staircase, hiddenHeights],
    ...[pointing, claiming, ...subsetFinders()],
    ...(grain === 'told' ? toldStripFinders() : wholeStripFinders()),
    ...[...fishFinders(), ...wingFinders(), ...patternFinders()],
    ...Object.values<ExplainPart>(RULE_PARTS).flatMap((part) => part.finders),
  ];
  return listTechniques().flatMap((technique) =>
    finders.filter(({ id }) => id === technique.id).map((finder) => ({ technique, finder })),
  );
}

function entriesFor({ puzzle, lines }: Board, grain: Grain): Entry[] {
  const book = books.get(grain) ?? compileBook(grain);
  books.set(grain, book);
  return book.filter(({ technique }) => suitsVariant(technique, puzzle, lines.length > 0));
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
