import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Cell, Puzzle } from '../../model/puzzle.ts';
import { cluesOf } from '../../model/sight.ts';
import { Board } from '../board/board.tsx';

const EXAMPLE: Puzzle = {
  size: 4,
  givens: [
    [2, 3, 1, 4],
    [1, 4, 2, 3],
    [3, 1, 4, 2],
    [4, 2, 3, 1],
  ],
};

export function GamePage(): JSX.Element {
  const selected = useSignal<Cell>();
  return (
    <div class="page stack" style={{ maxWidth: '36rem' }}>
      <h1>The rules</h1>
      <p>
        Each row and column holds every height once. A clue counts the buildings seen from where it stands.
      </p>
      <Board
        puzzle={{ ...EXAMPLE, ...cluesOf(EXAMPLE.givens ?? []) }}
        selected={selected.value}
        onSelect={(cell) => {
          selected.value = cell;
        }}
      />
    </div>
  );
}
