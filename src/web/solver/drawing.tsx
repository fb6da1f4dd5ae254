// Mouse, finger and keyboard, as the gestures of whichever drawing tool is in hand.

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { isSameCell, placeAfterKey } from '../board/places.ts';
import { local } from '../language.ts';
import { classes } from '../ui/classes.ts';
import type { Bench } from './state/bench.ts';
import { piecesOnBoard } from './state/draft.ts';
import { type RuleTool, ruleWordsOf } from './state/offered.ts';

/** How far from the middle of a cell, in cells, a tap is meant for the edge. */
const EDGE = 0.3;
/** A drag enters a cell only this near its middle, so that a shaky hand or a cut corner takes no other. */
const CORE = 0.42;
/** In degrees. Any two hues that follow each other at this step look different. */
const GOLDEN_ANGLE = 137.5;

interface Spot {
  cell: Cell;
  /** From the cell's middle, along whichever axis is farther. */
  distance: number;
  /** Across the nearest edge. */
  neighbour?: Cell;
}

function spotOf({ currentTarget, clientX, clientY }: PointerEvent, size: number): Spot | undefined {
  const lots = (currentTarget as Element).querySelector('[role=grid]')?.getBoundingClientRect();
  if (!lots) return undefined;
  const [x, y] = [((clientX - lots.left) / lots.width) * size, ((clientY - lots.top) / lots.height) * size];
  const onBoard = (row: number, col: number): Cell | undefined =>
    Math.min(row, col) >= 0 && Math.max(row, col) < size ? { row, col } : undefined;
  const cell = onBoard(Math.floor(y), Math.floor(x));
  if (!cell) return undefined;
  const [down, right] = [y - cell.row - 0.5, x - cell.col - 0.5];
  const neighbour =
    Math.abs(down) > Math.abs(right)
      ? onBoard(cell.row + Math.sign(down), cell.col)
      : onBoard(cell.row, cell.col + Math.sign(right));
  return { cell, distance: Math.max(Math.abs(down), Math.abs(right)), neighbour };
}

export function DrawingSurface({
  bench,
  children,
}: {
  bench: Bench;
  children: ComponentChildren;
}): JSX.Element {
  const press = useRef<{ pointer: number; start: Spot; hasMoved?: boolean } | undefined>(undefined);
  const tool = bench.drawingTool;
  const { size } = bench.contents.value.puzzle;
  const listeners = tool && {
    onPointerDown(event: PointerEvent): void {
      const start = event.isPrimary && event.button === 0 ? spotOf(event, size) : undefined;
      press.current = start && { pointer: event.pointerId, start };
      if (start) bench.select(start.cell);
    },
    onPointerMove(event: PointerEvent): void {
      // The button may have come up outside the board.
      if (event.buttons === 0) press.current = undefined;
      if (press.current?.pointer !== event.pointerId) return;
      const spot = spotOf(event, size);
      if (!spot || spot.distance > CORE || isSameCell(bench.place.value, spot.cell)) return;
      press.current.hasMoved = true;
      bench.dragTo(spot.cell);
    },
    // Left alone, a quick drag counts as a fling, and the next tap, on the keypad, would only stop it.
    onTouchMove(event: TouchEvent): void {
      if (press.current && event.touches.length === 1) event.preventDefault();
    },
    onPointerUp({ pointerId }: PointerEvent): void {
      const { pointer, start, hasMoved } = press.current ?? {};
      press.current = undefined;
      if (start && pointer === pointerId && !hasMoved)
        bench.tap(start.distance > EDGE ? start.neighbour : undefined);
    },
    onKeyDownCapture(event: KeyboardEvent): void {
      if (bench.isOnClue || event.ctrlKey || event.metaKey || event.altKey) return;
      const to = event.shiftKey ? placeAfterKey(size, bench.place.value, event.key, false) : undefined;
      if (to) bench.dragTo(to);
      else if (event.key === ' ' && tool.tap) bench.tap();
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return (
    <div class={classes('solver-surface', tool && 'drawing')} {...listeners}>
      {children}
    </div>
  );
}

/** Shows the value of each piece as a colour and a number. */
export function Tints({ bench, rule }: { bench: Bench; rule: string }): JSX.Element {
  const { size } = bench.contents.value.puzzle;
  return (
    <div class="solver-tints" aria-hidden="true">
      {piecesOnBoard(bench.draft.value, rule, size).flatMap(({ cells, value = 0 }) =>
        cells.map(({ row, col }) => (
          <span
            key={`${row} ${col}`}
            style={{ gridArea: `${row + 1} / ${col + 1}`, '--hue': value * GOLDEN_ANGLE }}
          >
            {value}
          </span>
        )),
      )}
    </div>
  );
}

export function DrawingHelp({ tool }: { tool: RuleTool }): JSX.Element {
  const keys = { drags: Boolean(tool.drag ?? tool.between), taps: Boolean(tool.tap) };
  return (
    <p class="muted solver-help">
      {ruleWordsOf(tool.rule).help}{' '}
      {(keys.drags || keys.taps) && (
        <span class="solver-key-help">{local(solverWords).editor.keys(keys)}</span>
      )}
    </p>
  );
}
