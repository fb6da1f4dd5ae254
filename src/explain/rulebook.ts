// Every direct technique, in the catalogue's order. A new one is added there, and to the list here.

import { listTechniques, suitsVariant, type Technique } from '../data/techniques.ts';
import type { Board } from '../model/board.ts';
import type { Rule } from './core/rule.ts';
import { classicClueRules } from './techniques/classic-clues.ts';
import { clueBoundRules } from './techniques/clue-bounds.ts';
import { fishRules } from './techniques/fish.ts';
import { claiming, diagonalCrossing, pointing } from './techniques/intersections.ts';
import { boxSingle, columnExclusion, exclusion, hiddenSingle } from './techniques/singles.ts';
import { toldStripRules, wholeStripRules } from './techniques/strip-cases.ts';
import { subsetRules } from './techniques/subsets.ts';
import { fullView, hiddenHeights, staircase } from './techniques/visibility.ts';
import { wingRules } from './techniques/wings.ts';

/** `told` rules cut their findings into pieces with short proofs; `whole` ones only have to be quick. */
export type Grain = 'told' | 'whole';

interface Entry {
  technique: Technique;
  rule: Rule;
}

const books = new Map<Grain, Entry[]>();

function compileBook(grain: Grain): Entry[] {
  const rules: Rule[] = [
    ...[columnExclusion, exclusion, boxSingle, hiddenSingle],
    ...[...classicClueRules(), ...clueBoundRules(), fullView, staircase, hiddenHeights],
    ...[pointing, claiming, diagonalCrossing, ...subsetRules()],
    ...(grain === 'told' ? toldStripRules() : wholeStripRules()),
    ...[...fishRules(), ...wingRules()],
  ];
  return listTechniques().flatMap((technique) =>
    rules.filter(({ id }) => id === technique.id).map((rule) => ({ technique, rule })),
  );
}

function entriesFor({ puzzle, lines }: Board, grain: Grain): Entry[] {
  const book = books.get(grain) ?? compileBook(grain);
  books.set(grain, book);
  return book.filter(({ technique }) => suitsVariant(technique, puzzle, lines.length > 0));
}

/** The rules that are sound for a board, easiest first. */
export function rulesFor(
  board: Board,
  grain: Grain,
  wanted: (technique: Technique) => boolean = () => true,
): Rule[] {
  return entriesFor(board, grain)
    .filter(({ technique }) => wanted(technique))
    .map(({ rule }) => rule);
}

/** The classic rules by their numbers, and then the others. */
export function classicRulesFirst(board: Board): Rule[] {
  const place = ({ technique }: Entry): number => technique.rule ?? Number.MAX_SAFE_INTEGER;
  return entriesFor(board, 'told')
    .sort((a, b) => place(a) - place(b))
    .map(({ rule }) => rule);
}
