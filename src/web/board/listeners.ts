// From the events of a board to the calls that its owner asked for.
import type { Cell, Puzzle } from '../../data/puzzle.ts';
import { clueAt, placeAfterKey } from './places.ts';

export interface Press extends Cell {
  button: 'left' | 'middle' | 'right';
  /** The candidate whose place was hit, whether or not it is still there. */
  value?: number;
  event: MouseEvent;
}

export interface Listening {
  puzzle: Puzzle;
  /** Shows every slot of the frame and lets the selection into it (see `clueAt`). */
  editableClues?: boolean;
  /** Called for presses and arrow keys. */
  onSelect?: (place: Cell) => void;
  /** Any other key, with the place that has the focus. */
  onKey?: (event: KeyboardEvent, place: Cell) => void;
  onPress?: (press: Press) => void;
}

function placeOf(target: EventTarget | null): Cell | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-row]')?.dataset;
  return data && { row: Number(data.row), col: Number(data.col) };
}

export function focusPlace(board: HTMLElement | null, { row, col }: Cell): void {
  const element = board?.querySelector<HTMLElement>(`[data-row="${row}"][data-col="${col}"]`);
  (element?.querySelector('input') ?? element)?.focus();
}

export function listeners({ puzzle, editableClues = false, onSelect, onKey, onPress }: Listening): object {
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
