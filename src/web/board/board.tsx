// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid of equal cells
// biome-ignore-all lint/a11y/useFocusableInteractive: the focus goes to cells, never to rows
import './board.css';
import './lot.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { type Cell, EMPTY, type Grid, hasClues, PARK, type Puzzle, SIDES } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import { cellAt } from '../../model/geometry.ts';
import { classes } from '../ui/classes.ts';
import { namedCell } from './cell-names.tsx';
import { ClueStrip } from './clue-strip.tsx';
import { Coordinates } from './coordinates.tsx';
import { type Highlights, type LotMarks, marksByLot } from './highlights.ts';
import { describeLot, type Lot, LotContent, legibleLot } from './lot.tsx';
import { type ClueSlot, clueAt, isSameCell, placeAfterKey } from './places.ts';

export interface Press extends Cell {
  button: 'left' | 'middle' | 'right';
  /** The candidate whose place was hit, whether or not it is still there. */
  value?: number;
  event: MouseEvent;
}

/** The board fills the width of its parent, and holds no state of its own. */
export interface BoardProps {
  puzzle: Puzzle;
  label?: string;
  /** Answers, drawn lighter than the givens. */
  entries?: Grid;
  /** Shown in cells that have no given or answer. */
  candidates?: readonly (readonly (readonly number[])[])[];
  highlights?: Highlights;
  /** Numbers the rows and columns, and lights the cell whose name is touched in a `CellNames` text. */
  coordinates?: boolean;
  selected?: Cell;
  /** Called for presses and arrow keys. */
  onSelect?: (place: Cell) => void;
  /** Any other key, with the place that has the focus. */
  onKey?: (event: KeyboardEvent, place: Cell) => void;
  onPress?: (press: Press) => void;
  onCluePress?: (slot: ClueSlot) => void;
  /** Makes the candidates buttons. */
  candidateButtons?: boolean;
  /** Shows every slot of the frame and lets the selection into it (see `clueAt`). */
  editableClues?: boolean;
  /** Whether a building stands behind each height. By default, when there is a frame. */
  towers?: boolean;
  /** Replaces what is inside a cell. An input there takes the cell's focus. */
  renderCell?: (cell: Cell) => ComponentChildren;
  class?: string;
}

function placeOf(target: EventTarget | null): Cell | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-row]')?.dataset;
  return data && { row: Number(data.row), col: Number(data.col) };
}

function focusPlace(board: HTMLElement | null, { row, col }: Cell): void {
  const element = board?.querySelector<HTMLElement>(`[data-row="${row}"][data-col="${col}"]`);
  (element?.querySelector('input') ?? element)?.focus();
}

/** The classes that show the variant's houses. */
function shapeClasses({ size, box, diagonals, singleLine }: Puzzle, { row, col }: Cell): string {
  const [width, height] = box ?? [size, size];
  return classes(
    col > 0 && col % width === 0 && 'box-left',
    ((row > 0 && row % height === 0) || (singleLine && row === 1)) && 'box-top',
    (Math.floor(row / height) + Math.floor(col / width)) % 2 === 1 && 'shaded',
    diagonals && row === col && 'falling',
    diagonals && row + col === size - 1 && 'rising',
    singleLine && row > 0 && 'shaded',
  );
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
    error && 'error',
    (error || clash) && 'clash',
    assume !== undefined && 'assumed',
  );
}

function listeners({ puzzle, editableClues = false, onSelect, onKey, onPress }: BoardProps): object {
  const press = (event: MouseEvent, button: Press['button']): void => {
    const place = placeOf(event.target);
    if (!place) return;
    const isLot = !clueAt(puzzle.size, place);
    const value = (event.target as Element).closest<HTMLElement>('[data-value]')?.dataset.value;
    if (isLot || editableClues) {
      onSelect?.(place);
      // A candidate's button may vanish with this press, and the focus with it.
      focusPlace(event.currentTarget as HTMLElement, place);
    }
    if (isLot) onPress?.({ ...place, button, value: value === undefined ? undefined : Number(value), event });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const place = placeOf(event.target);
    if (!place) return;
    const to =
      event.altKey || event.metaKey ? undefined : placeAfterKey(puzzle.size, place, event.key, editableClues);
    if (to) {
      event.preventDefault();
      onSelect?.(to);
      focusPlace(event.currentTarget as HTMLElement, to);
    } else if (editableClues || !clueAt(puzzle.size, place)) onKey?.(event, place);
  };
  const onClick = (event: MouseEvent): void => press(event, 'left');
  if (!onPress) return { onKeyDown, onClick };
  return {
    onKeyDown,
    onClick,
    // Left alone, the middle button would start scrolling or paste.
    onMouseDown: (event: MouseEvent) => event.button === 1 && event.preventDefault(),
    onAuxClick: (event: MouseEvent) => event.button === 1 && press(event, 'middle'),
    onContextMenu: (event: MouseEvent) => {
      event.preventDefault();
      press(event, 'right');
    },
  };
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
  const tabStop = selected ?? { row: 0, col: 0 };
  const valueCount = valuesOf(puzzle).length;
  const columns = Math.ceil(Math.sqrt(valueCount));

  useLayoutEffect(() => {
    if (selected && ref.current?.contains(document.activeElement)) focusPlace(ref.current, selected);
  }, [selected?.row, selected?.col]);

  const drawLot = (cell: Cell): JSX.Element => {
    const { row, col } = cell;
    const lot = lots[row * size + col];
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
          shapeClasses(puzzle, cell),
          lotClasses(lot),
          isSelected && 'selected',
          isSameCell(named, cell) && 'named',
        )}
        tabIndex={renderCell ? undefined : isSameCell(tabStop, cell) ? 0 : -1}
        aria-label={renderCell ? undefined : `Row ${row + 1}, column ${col + 1}: ${describeLot(puzzle, lot)}`}
        aria-describedby={clueIds.join(' ') || undefined}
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
            buttons={Boolean(props.candidateButtons) && !lot.given && !(puzzle.singleLine && row > 0)}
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
        puzzle.sums && 'sums',
        props.class,
      )}
      style={{
        '--size': size,
        '--columns': columns,
        '--rows': Math.ceil(valueCount / columns),
        '--legible-lot': legibleLot(size, lots),
      }}
      {...listeners(props)}
    >
      <div class="board-frame">
        {props.coordinates && <Coordinates size={size} lit={named} />}
        {framed && SIDES.map((side) => <ClueStrip key={side} side={side} {...strip} />)}
        <div role="grid" class="lots" aria-label={props.label ?? `${size} by ${size} puzzle`}>
          {indices.map((row) => (
            <div key={row} role="row" class="lot-row">
              {indices.map((col) => drawLot({ row, col }))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
