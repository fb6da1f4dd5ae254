// Between a draft and the puzzle that it shows.

import { PuzzleError } from '../../../data/errors.ts';
import { EMPTY, emptyGrid, type Grid, listClues, type Puzzle, SIDES } from '../../../data/puzzle.ts';
import { valuesOf } from '../../../data/values.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import { type Item, isClue, listItems, withItems } from '../../../model/items.ts';
import { writeMarkings } from '../../../model/markings.ts';
import { largestClue, mayHaveClueAt, rowsToFill, ruleIdsOf } from '../../../model/rules.ts';
import type { Candidates } from '../../../model/step.ts';
import { assertPuzzle, normalizePuzzle } from '../../../model/validate.ts';
import { local } from '../../language.ts';
import { messageOf } from '../../message.ts';
import { type Draft, marksOf, NO_WORK, piecesOnBoard, withAnswers, withPuzzleItems } from './draft.ts';
import { toolOf, toolsOf } from './offered.ts';
import { choiceFor, combinationOf, rulesFor, variantLabel } from './rules.ts';

export interface Contents {
  /** Always well formed: it lacks any rule whose drawing is unfinished. Ask nothing of it while there are `faults`. */
  puzzle: Puzzle;
  /** The same with every drawing, finished or not. */
  drawn: Puzzle;
  /** What keeps the drawings from being a puzzle yet. */
  faults: string[];
  hasFrame: boolean;
  /** Nothing of the puzzle is on the board yet. */
  isBlank: boolean;
  entries: Grid;
  /** Only if some open cell has any. */
  notes?: Candidates;
  /** How many clues, givens, answers and pieces the size and rules have no room for. */
  setAside: number;
}

function fits(rules: Puzzle, item: Item): boolean {
  if (isClue(item)) {
    const hasPlace = item.index < rules.size && mayHaveClueAt(rules, item.side, item.index);
    return hasPlace && item.value > 0 && item.value <= largestClue(rules);
  }
  return Math.max(item.row, item.col) < rules.size && valuesOf(rules).includes(item.value);
}

function faultsIn(puzzle: Puzzle): string[] {
  try {
    assertPuzzle(puzzle);
    return [];
  } catch (error) {
    if (error instanceof PuzzleError) return [messageOf(error)];
    throw error;
  }
}

/** Each rule that is drawn: its keys, and what is still wrong with them. */
function drawingsOf(
  draft: Draft,
  rules: Puzzle,
): { count: number; fields: Partial<Puzzle>; faults: string[] }[] {
  return toolsOf(combinationOf(draft)).map(({ rule, markings, faultsOf }) => {
    const pieces = piecesOnBoard(draft, rule, rules.size);
    const fields = writeMarkings(
      markings,
      pieces.map(({ cells, value = Number.NaN }) => ({ cells, value })),
      rules.size,
    );
    const own = faultsOf?.(pieces, rules.size) ?? [];
    return { count: pieces.length, fields, faults: own.length > 0 ? own : faultsIn({ ...rules, ...fields }) };
  });
}

export function contentsOf(draft: Draft): Contents {
  const plain = rulesFor(draft);
  const { size } = plain;
  const { hasFrame } = combinationOf(draft);
  // Symbols are dropped where there are too few, or one is the park's.
  const lettered = { ...plain, symbols: draft.symbols };
  const rules = faultsIn(lettered).length > 0 ? plain : lettered;
  const clues = listClues({ size, ...Object.fromEntries(SIDES.map((side, at) => [side, draft.clues[at]])) });
  const [givens, answers] = [draft.givens, draft.answers].map(marksOf);
  const items = [...(hasFrame ? clues : []), ...givens].filter((item) => fits(rules, item));
  const drawings = drawingsOf(draft, rules);
  const finished = drawings.flatMap(({ fields, faults }) => (faults.length > 0 ? [] : fields));
  const puzzle = normalizePuzzle(Object.assign(withItems(rules, items), ...finished));

  const isOpen = (row: number, col: number): boolean => row < rowsToFill(rules) && !puzzle.givens?.[row][col];
  const shownAnswers = answers.filter((mark) => fits(rules, mark) && isOpen(mark.row, mark.col));
  const entries = withItems({ size }, shownAnswers).givens ?? emptyGrid(size);
  const values = valuesOf(rules);
  const notes = entries.map((cells, row) =>
    cells.map((answer, col) => {
      const noted = answer === EMPTY && isOpen(row, col) ? (draft.notes[row]?.[col] ?? []) : [];
      return values.filter((value) => noted.includes(value));
    }),
  );
  const pieceCount = drawings.reduce((sum, { count }) => sum + count, 0);
  const all = [clues, givens, answers, ...Object.values(draft.pieces)];
  return {
    puzzle,
    drawn: Object.assign({}, puzzle, ...drawings.map(({ fields }) => fields)),
    faults: drawings.flatMap(({ faults }) => faults),
    hasFrame,
    isBlank: items.length + pieceCount === 0,
    entries,
    ...(notes.flat(2).length > 0 && { notes }),
    setAside: all.flat().length - items.length - shownAnswers.length - pieceCount,
  };
}

export function draftOf(given: Puzzle, answers: Grid = [], notes: Candidates = []): Draft {
  const puzzle = normalizePuzzle(given);
  const tools = ruleIdsOf(puzzle).flatMap((rule) => toolOf(rule) ?? []);
  const blank: Draft = {
    ...choiceFor(puzzle),
    ...(puzzle.symbols && { symbols: puzzle.symbols }),
    ...NO_WORK,
    notes: notes.flat(2).length > 0 ? notes : [],
    pieces: Object.fromEntries(tools.map(({ rule, markings }) => [rule, markings.list(puzzle)])),
  };
  return withPuzzleItems(withAnswers(blank, marksOf(answers)), listItems(puzzle));
}

export function describeDraft(draft: Draft): string {
  const { puzzle, entries } = contentsOf(draft);
  return local(solverWords).setup.draft({
    size: puzzle.size,
    variant: variantLabel(draft),
    clues: listClues(puzzle).length,
    givens: marksOf(puzzle.givens ?? []).length,
    answers: marksOf(entries).length,
  });
}
