// The things that the lesson asks its pupil to do. Each tells `onDone` when it has been done.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { emptyGrid, type Puzzle } from '../../../data/puzzle.ts';
import { lessonWords } from '../../../language/areas/app/lesson.ts';
import { clueOf, seenLots } from '../../../model/sight.ts';
import { Board } from '../../board/board.tsx';
import { local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { Street } from './street.tsx';

export interface TaskProps {
  done: boolean;
  onDone: () => void;
  /** Says why a try was not right. */
  onMiss: (why: string) => void;
}

export function PickTheSeen({
  heights,
  done,
  onDone,
  onMiss,
}: TaskProps & { heights: number[] }): JSX.Element {
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (at: number): void => {
    if (done || picked.includes(at)) return;
    if (!seenLots(heights)[at]) {
      onMiss(local(lessonWords).isHidden(heights[at], Math.max(...heights.slice(0, at))));
      return;
    }
    setPicked([...picked, at]);
    if (picked.length + 1 === clueOf(heights)) onDone();
    else onMiss('');
  };
  const clue = done ? String(clueOf(heights)) : '?';
  return <Street heights={heights} clue={clue} lit={done} picked={done ? [] : picked} onPick={pick} />;
}

export function Arrange({
  start,
  clue,
  done,
  onDone,
  onMiss,
}: TaskProps & { start: number[]; clue: number }): JSX.Element {
  const [heights, setHeights] = useState(start);
  const [held, setHeld] = useState<number>();
  const pick = (at: number): void => {
    if (done) return;
    setHeld(held === undefined ? at : undefined);
    if (held === undefined) return;
    const swapped = heights.with(at, heights[held]).with(held, heights[at]);
    setHeights(swapped);
    if (clueOf(swapped) === clue) onDone();
    else onMiss(local(lessonWords).seesOther(clueOf(swapped), clue));
  };
  return (
    <Street
      heights={heights}
      clue={String(clue)}
      lit
      picked={held === undefined ? [] : [held]}
      onPick={pick}
    />
  );
}

const LAST_LOTS: Puzzle = {
  size: 4,
  left: [0, 2, 0, 0],
  givens: [
    [0, 0, 3, 0],
    [0, 4, 0, 1],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
};
const OPEN_LOT = { row: 1, col: 2 };
const RIGHT_HEIGHT = 2;

export function FillTheLot({ done, onDone, onMiss }: TaskProps): JSX.Element {
  const entries = emptyGrid(LAST_LOTS.size);
  if (done) entries[OPEN_LOT.row][OPEN_LOT.col] = RIGHT_HEIGHT;
  const guess = (height: number): void => {
    if (height === RIGHT_HEIGHT) onDone();
    else if (!done) onMiss(local(lessonWords)[height === 3 ? 'inColumn' : 'inRow'](height));
  };
  return (
    <div class="lesson-board">
      <Board
        label={local(lessonWords).example}
        puzzle={LAST_LOTS}
        entries={entries}
        highlights={{ area: [OPEN_LOT], cells: [OPEN_LOT] }}
      />
      <div class="height-keys" style={{ '--per-row': LAST_LOTS.size }}>
        {[1, 2, 3, 4].map((height) => (
          <Button key={height} class="key" onClick={() => guess(height)}>
            {height}
          </Button>
        ))}
      </div>
    </div>
  );
}
