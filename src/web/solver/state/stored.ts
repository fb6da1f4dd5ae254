// A draft read back from storage. Damage to one part of it does not cost the others.
import { type Cell, EMPTY, MAX_SIZE, PARK } from '../../../data/puzzle.ts';
import type { Keeping } from '../../journal/archive.ts';
import { listOf, readRows } from '../../journal/rows.ts';
import { draftOf } from './contents.ts';
import { type Draft, isEmpty } from './draft.ts';
import { COMBINED, inOrder, PRESETS } from './offered.ts';
import type { Piece } from './part.ts';
import { withFrame, withVariant } from './rules.ts';

const FIRST_SIZE = 5;

const isWhole = (value: unknown, least: number, most: number = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const isText = (value: unknown): value is string => typeof value === 'string';
const isCell = (cell: unknown): cell is Cell =>
  [Object(cell).row, Object(cell).col].every((at) => isWhole(at, 0, MAX_SIZE - 1));

function readValue(stored: unknown): number {
  return isWhole(stored, PARK) ? stored : EMPTY;
}

function readPieces(stored: unknown): Piece[] {
  return listOf(stored).flatMap((piece) => {
    const { cells, value } = Object(piece);
    const isSound = listOf(cells).length > 0 && cells.every(isCell);
    return isSound ? [{ cells, ...(isWhole(value, 0) && { value }) }] : [];
  });
}

function readDraft(stored: unknown): Draft | undefined {
  const { size, variant, combination, settings, symbols, clues, givens, answers, notes, pieces } =
    Object(stored);
  if (!isWhole(size, 1, MAX_SIZE)) return undefined;
  const { rules, hasFrame } = Object(combination);
  return {
    size,
    variant: variant === COMBINED ? COMBINED : (PRESETS.find(({ id }) => id === variant) ?? PRESETS[0]).id,
    ...(combination && { combination: { rules: inOrder(listOf(rules)), hasFrame: hasFrame !== false } }),
    settings: Object.fromEntries(
      Object.entries(Object(settings)).map(([rule, name]) => [rule, String(name)]),
    ),
    ...(symbols && { symbols: listOf(symbols).filter(isText) }),
    clues: readRows(clues, readValue),
    givens: readRows(givens, readValue),
    answers: readRows(answers, readValue),
    notes: readRows(notes, (values) => listOf(values).map(readValue)),
    pieces: Object.fromEntries(Object.entries(Object(pieces)).map(([rule, own]) => [rule, readPieces(own)])),
  };
}

/** Version 1 held a puzzle. Its variant says only what that cannot: whether a board with no clues yet has a frame. */
function migrate(stored: unknown): { state: Draft }[] {
  const { puzzle, entries, variant } = Object(stored);
  try {
    const draft = draftOf(puzzle, readRows(entries, readValue));
    if (variant === COMBINED) return [{ state: withFrame(draft, true) }];
    return [{ state: variant === 'skyscraper-sudoku' ? withVariant(draft, variant) : draft }];
  } catch {
    return [];
  }
}

/** The journal's mode is the layer that is typed in. */
export const SOLVER_DRAFTS: Keeping<Draft> = {
  key: 'solver',
  blank: draftOf({ size: FIRST_SIZE }),
  isEmpty,
  read: readDraft,
  migrate,
};
