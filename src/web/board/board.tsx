// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid of equal cells
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus goes to cells, never to rows
import './board.css';
import './layers.css';
import './lot.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import {
  type Cell,
  EMPTY,
  type Grid,
  hasClues,
  listClues,
  PARK,
  type Puzzle,
  SIDES,
} from '../../data/puzzle.ts';
import { boardWords } from '../../language/areas/app/board.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { cellAt } from '../../model/geometry.ts';
import { isPlayable } from '../../play/game.ts';
import type { Ornaments } from '../../render/ornament.ts';
import { ornamentsOf, spokenOrnaments } from '../../render/ornaments.ts';
import { language, local } from '../language.ts';
import { classes } from '../ui/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import { namedCell } from './cell-names.tsx';
import { ClueStrip } from './clue-strip.tsx';
import { Coordinates } from './coordinates.tsx';
import { type Highlights, type LotMarks, marksByLot } from './highlights.ts';
import { focusPlace, type Listening, listeners } from './listeners.ts';
import { candidateGrid, describeLot, type Lot, LotContent, legibleLot } from './lot.tsx';
import { OrnamentLayers } from './ornaments.tsx';
import { type ClueSlot, isSameCell } from './places.ts';

const IllustrationLayer = lazy(async () => (await import('./illustration.tsx')).IllustrationLayer);

/** The board fills the width of its parent, and holds no state of its own. */
export interface BoardProps extends Listening {
  label?: string;
  /** Answers, drawn lighter than the givens. */
  entries?: Grid;
  /** Shown in cells that have no given or answer. */
  candidates?: readonly (readonly (readonly number[])[])[];
  highlights?: Highlights;
  /** Numbers the rows and columns, and lights the cell whose name is touched in a `CellNames` text. */
  coordinates?: boolean;
  selected?: Cell;
  onCluePress?: (slot: ClueSlot) => void;
  /** Makes the candidates buttons. */
  candidateButtons?: boolean;
  /** Whether a building stands behind each height. By default, when there is a frame. */
  towers?: boolean;
  /** Replaces what is inside a cell. An input there takes the cell's focus. */
  renderCell?: (cell: Cell) => ComponentChildren;
  /** Lies exactly over the lots, and lets presses through. */
  overlay?: ComponentChildren;
  class?: string;
}

function lotAt({ puzzle, entries, candidates }: BoardProps, { row, col }: Cell, marks: LotMarks): Lot {
  const given = puzzle.givens?.[row][col] ?? EMPTY;
  const value = given || (entries?.[row][col] ?? EMPTY);
  return {
    value,
    given: given !== EMPTY,
    candidates: (value === EMPTY && candidates?.[row]?.[col]) || [],
    marks,
  };
}

function lotClasses({ value, given, marks }: Lot): string {
  const { area, match, focus, error, clash, assume } = marks;
  return classes(
    given && 'given',
    value === PARK && 'park',
    match && 'match',
    area && 'area',
    focus && 'focus',
    marks.seen && 'seen',
    error && 'error',
    (error || clash || marks.breach) && 'clash',
    assume !== undefined && 'assumed',
  );
}

/** A puzzle that is still being drawn need not be valid. */
function useOrnaments(puzzle: Puzzle): { ornaments: Ornaments; spoken: string[] } {
  const { size } = puzzle;
  return useMemo(() => {
    const speak = (_: unknown, at: number): string =>
      local(shellWords).series(spokenOrnaments(puzzle, cellAt(size, at), language.value));
    return { ornaments: ornamentsOf(puzzle), spoken: Array.from({ length: size * size }, speak) };
  }, [puzzle, language.value]);
}

export function Board(props: BoardProps): JSX.Element {
  const { puzzle, highlights = {}, selected, editableClues = false, renderCell } = props;
  const { size } = puzzle;
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const framed = editableClues || hasClues(puzzle);
  const lots = marksByLot(size, highlights).map((marks, at) => lotAt(props, cellAt(size, at), marks));
  const named = props.coordinates ? namedCell.value : undefined;
  const indices = [...Array(size).keys()];
  const { ornaments, spoken } = useOrnaments(puzzle);
  const shaded = new Set([...ornaments.shaded, ...ornaments.banded]);
  const digits = Math.max(1, ...listClues(puzzle).map(({ value }) => String(value).length));
  const tabStop = selected ?? { row: 0, col: 0 };
  const { columns, rows } = candidateGrid(puzzle);

  useLayoutEffect(() => {
    if (selected && ref.current?.contains(document.activeElement)) focusPlace(ref.current, selected);
  }, [selected?.row, selected?.col]);

  const drawLot = (cell: Cell): JSX.Element => {
    const { row, col } = cell;
    const at = row * size + col;
    const lot = lots[at];
    const isSelected = isSameCell(selected, cell);
    const clueIds = SIDES.flatMap((side) => {
      const index = side === 'top' || side === 'bottom' ? col : row;
      return puzzle[side]?.[index] ? [`${id}-${side}-${index}`] : [];
    });
    return (
      <div
        key={col}
        role="gridcell"
        class={classes(
          'lot',
          shaded.has(at) && 'shaded',
          lotClasses(lot),
          isSelected && 'selected',
          isSameCell(named, cell) && 'named',
        )}
        tabIndex={renderCell ? undefined : isSameCell(tabStop, cell) ? 0 : -1}
        aria-label={renderCell ? undefined : describeLot(puzzle, cell, lot)}
        aria-describedby={[...(spoken[at] ? [`${id}-${at}`] : []), ...clueIds].join(' ') || undefined}
        aria-selected={props.onSelect && isSelected}
        aria-invalid={lot.marks.error}
        style={{ '--distance': row + col }}
        data-row={row}
        data-col={col}
      >
        {renderCell?.(cell) ?? (
          <LotContent
            puzzle={puzzle}
            lot={lot}
            towers={props.towers ?? framed}
            buttons={Boolean(props.candidateButtons) && isPlayable(puzzle, cell)}
          />
        )}
      </div>
    );
  };
  const strip = {
    puzzle,
    highlights,
    selected,
    idPrefix: id,
    editable: editableClues,
    onPress: props.onCluePress,
  };
  return (
    <div
      ref={ref}
      class={classes(
        'board',
        framed && 'framed',
        props.coordinates && 'numbered',
        digits > 5 && 'long-clues',
        props.class,
      )}
      style={{
        '--size': size,
        '--digits': digits,
        ...Object.fromEntries(ornaments.insets.map((inset, side) => [`--inset-${side}`, inset])),
        '--columns': columns,
        '--rows': rows,
        '--legible-lot': legibleLot(size, lots),
      }}
      {...listeners(props)}
    >
      <div class="board-frame">
        {props.coordinates && <Coordinates size={size} lit={named} />}
        {framed && SIDES.map((side) => <ClueStrip key={side} side={side} {...strip} />)}
        <div role="grid" class="lots" aria-label={props.label ?? local(boardWords).name(size)}>
          {indices.map((row) => (
            <div key={row} role="row" class="lot-row">
              {indices.map((col) => drawLot({ row, col }))}
            </div>
          ))}
        </div>
        <OrnamentLayers size={size} ornaments={ornaments} />
        {(highlights.sights || highlights.links) && (
          <IllustrationLayer puzzle={puzzle} insets={ornaments.insets} {...highlights} />
        )}
        {props.overlay && <div class="layer">{props.overlay}</div>}
      </div>
      <div hidden>
        {spoken.map(
          (words, at) =>
            words && (
              <p key={at} id={`${id}-${at}`}>
                {words}
              </p>
            ),
        )}
      </div>
    </div>
  );
}
