// What typing does at a place, in each layer: to a clue, a given, an answer or a rule's drawing.

import { type Cell, EMPTY, type Puzzle } from '../../../data/puzzle.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import type { Expected } from '../../../language/en/app/solver.ts';
import { largestClue, mayHaveClueAt, rowsToFill } from '../../../model/rules.ts';
import { type ClueSlot, clueAt } from '../../board/places.ts';
import { local } from '../../language.ts';
import { type Draft, withAnswers, withoutAnswer, withPieces, withPuzzleItems } from './draft.ts';
import { labelOf, type RuleTool, ruleWordsOf, toolOf } from './offered.ts';
import { withoutPiecesAt } from './pieces.ts';
import { readCellKey, readClueKey, readNumber, type Typed } from './typing.ts';

/** Besides these two, the name of each rule that is drawn is a layer. */
export const PUZZLE = 'puzzle';
export const ANSWERS = 'answers';

export interface Pen {
  read: (before: string, key: string) => Typed | undefined;
  /** With no value it erases. It returns a sentence if the place takes nothing. */
  write: (draft: Draft, value?: number) => Draft | string;
  /** For the keypad. Without them it shows the cell's values. */
  numbers?: { range?: [least: number, most: number]; names?: string[]; movesOn?: boolean };
}

function cluePen(puzzle: Puzzle, slot: ClueSlot): Pen {
  return {
    read: (before, key) => readClueKey(puzzle, before, key),
    write: (draft, value = EMPTY) =>
      mayHaveClueAt(puzzle, slot.side, slot.index)
        ? withPuzzleItems(draft, [{ ...slot, value }])
        : local(solverWords).refusals.oneClue,
    numbers: { range: [1, largestClue(puzzle)], movesOn: true },
  };
}

function answerPen(puzzle: Puzzle, { row, col }: Cell): Pen {
  return {
    read: (before, key) => readCellKey(puzzle, before, key),
    write(draft, value) {
      if (puzzle.givens?.[row][col]) return local(solverWords).refusals.isGiven;
      if (row >= rowsToFill(puzzle)) return local(solverWords).refusals.oneRow;
      return value ? withAnswers(draft, [{ row, col, value }]) : withoutAnswer(draft, { row, col });
    },
  };
}

function drawingPen(puzzle: Puzzle, cell: Cell, { rule, number, erase = withoutPiecesAt }: RuleTool): Pen {
  const range = number?.range(puzzle);
  const expected: Expected = range
    ? { kind: 'number', least: range[0], most: range[1] }
    : { kind: 'nothing', rule: labelOf(rule) };
  return {
    read: (before, key) => readNumber(range ?? [1, 0], expected, before, key),
    write: (draft, value) =>
      withPieces(draft, rule, (pieces) =>
        value === undefined || !number ? erase(pieces, cell) : number.type(pieces, cell, value),
      ),
    numbers: { range, movesOn: number?.movesOn, names: ruleWordsOf(rule).numbers },
  };
}

export function penAt(puzzle: Puzzle, place: Cell, layer: string): Pen {
  const [slot, tool] = [clueAt(puzzle.size, place), toolOf(layer)];
  if (slot) return cluePen(puzzle, slot);
  if (tool) return drawingPen(puzzle, place, tool);
  if (layer === ANSWERS) return answerPen(puzzle, place);
  return {
    read: (before, key) => readCellKey(puzzle, before, key),
    write: (draft, value = EMPTY) => withPuzzleItems(draft, [{ ...place, value }]),
  };
}
