// What is drawn inside one cell, and what a screen reader says of it.

import type { JSX } from 'preact';
import { type Cell, EMPTY, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { valuesOf } from '../../data/values.ts';
import { boardWords } from '../../language/areas/app/board.ts';
import { local } from '../language.ts';
import { heightHue } from '../theme/height-colour.ts';
import { theme } from '../theme/theme.ts';
import { classes } from '../ui/classes.ts';
import type { LotMarks } from './highlights.ts';

export interface Lot {
  /** The given or the answer, or 0. */
  value: number;
  given: boolean;
  candidates: readonly number[];
  marks: LotMarks;
}

export function spokenValue(puzzle: Puzzle, value: number): string {
  return value === PARK ? local(boardWords).park : symbolOf(puzzle, value);
}

/** A height in the puzzle's symbols, or a tree for a park. */
export function Glyph({ puzzle, value }: { puzzle: Puzzle; value: number }): JSX.Element {
  if (value !== PARK) return <>{symbolOf(puzzle, value)}</>;
  return (
    <svg class="tree" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2a5 5 0 0 1 5 5.2A5.2 5.2 0 0 1 15.5 17h-2.3v5h-2.4v-5H8.5A5.2 5.2 0 0 1 7 7.2 5 5 0 0 1 12 2z" />
    </svg>
  );
}

/** `rise` is the height's share of the tallest. */
export function towerStyle(rise: number): Record<string, number> {
  return { '--rise': rise, '--hue': heightHue(rise, theme.value) };
}

/** How the candidates' fixed places are laid out in a cell. */
export function candidateGrid(puzzle: Puzzle): { columns: number; rows: number } {
  const { length } = valuesOf(puzzle);
  const columns = Math.ceil(Math.sqrt(length));
  return { columns, rows: Math.ceil(length / columns) };
}

function goingValues({ candidates, marks }: Lot): readonly number[] {
  if (marks.missing !== undefined) return [marks.missing];
  if (marks.place === undefined) return marks.remove ?? [];
  return candidates.filter((value) => value !== marks.place);
}

export function describeLot(puzzle: Puzzle, cell: Cell, { value, given, candidates, marks }: Lot): string {
  const say = (one: number): string => spokenValue(puzzle, one);
  const sayIfAny = (one?: number): string | undefined => (one ? say(one) : undefined);
  return local(boardWords).lot(cell, {
    value: sayIfAny(value),
    isGiven: given,
    candidates: candidates.map(say),
    isWrong: marks.error,
    missing: sayIfAny(marks.missing),
    isSeen: marks.seen,
    isRepeated: marks.clash,
    isBreach: marks.breach,
    assumed: sayIfAny(marks.assume),
    placed: sayIfAny(marks.place),
    removed: marks.remove?.map(say),
  });
}

interface ContentProps {
  puzzle: Puzzle;
  lot: Lot;
  towers: boolean;
  buttons: boolean;
}

/** Above this size, an element for each candidate would take the browser seconds to lay out. */
export const LARGEST_SIZE_WITH_PLACES = 12;

/** The room that one candidate of up to two digits needs to be read, in rem. */
const SLOT_REM = 0.68;

function columnsFor(candidates: readonly number[]): number {
  return Math.max(2, Math.ceil(Math.sqrt(candidates.length)));
}

/** On a large board, the side of a cell at which the fullest one can still be read. */
export function legibleLot(size: number, lots: readonly Lot[]): string | undefined {
  const open =
    size > LARGEST_SIZE_WITH_PLACES
      ? lots.map((lot) => lot.candidates).filter(({ length }) => length > 1)
      : [];
  return open.length > 0 ? `${Math.max(...open.map(columnsFor)) * SLOT_REM}rem` : undefined;
}

/** The candidates as one run of text, which grows as they get fewer. Spaces keep 1 and 2 from reading as 12. */
function CandidateRun({ puzzle, lot }: Pick<ContentProps, 'puzzle' | 'lot'>): JSX.Element {
  return (
    <span class="candidates run" style={{ '--columns': columnsFor(lot.candidates) }}>
      {lot.candidates.map((value) => symbolOf(puzzle, value)).join(' ')}
    </span>
  );
}

const UNSEEN_BUTTON = { type: 'button', tabIndex: -1, 'aria-hidden': true } as const;

function Candidates({ puzzle, lot, buttons }: ContentProps): JSX.Element {
  const going = goingValues(lot);
  const isPlain = !buttons && going.length === 0 && lot.marks.place === undefined && !lot.marks.linked;
  if (isPlain && puzzle.size > LARGEST_SIZE_WITH_PLACES) return <CandidateRun puzzle={puzzle} lot={lot} />;
  const slot = (value: number): JSX.Element => {
    const placed = value === lot.marks.place;
    const shown = lot.value === EMPTY && (placed || going.includes(value) || lot.candidates.includes(value));
    if (!shown) {
      // A browser hands a tap to the nearest button, so an empty place must be one too.
      const Place = buttons ? 'button' : 'span';
      return (
        <Place key={value} class="candidate absent" data-value={value} {...(buttons && UNSEEN_BUTTON)} />
      );
    }
    const names = classes(
      'candidate',
      going.includes(value) && 'going',
      placed && 'placed',
      lot.marks.linked?.includes(value) && 'linked',
    );
    const glyph = <Glyph puzzle={puzzle} value={value} />;
    return buttons ? (
      <button
        key={value}
        type="button"
        tabIndex={-1}
        class={names}
        data-value={value}
        aria-label={value === PARK ? local(boardWords).park : undefined}
      >
        {glyph}
      </button>
    ) : (
      <span key={value} class={names} data-value={value}>
        {glyph}
      </span>
    );
  };
  const values = valuesOf(puzzle);
  const isWide = values.some((value) => symbolOf(puzzle, value).length > 1);
  const isAlone = !buttons && lot.marks.place !== undefined && lot.candidates.length === 0;
  return <span class={classes('candidates', isWide && 'wide', isAlone && 'alone')}>{values.map(slot)}</span>;
}

export function LotContent(props: ContentProps): JSX.Element {
  const { puzzle, lot, towers, buttons } = props;
  const value = lot.value || (lot.marks.assume ?? EMPTY);
  const marked = lot.candidates.length > 0 || lot.marks.remove || lot.marks.place !== undefined;
  return (
    <>
      {towers && value > 0 && (
        <span key={`tower ${value}`} class="tower" style={towerStyle(value / tallestHeight(puzzle))} />
      )}
      {value !== EMPTY && (
        <span class="lot-value">
          <Glyph puzzle={puzzle} value={value} />
        </span>
      )}
      {(buttons || (value === EMPTY && marked)) && <Candidates {...props} lot={{ ...lot, value }} />}
    </>
  );
}
