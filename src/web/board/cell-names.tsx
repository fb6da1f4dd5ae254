// Text that names cells as r4c2. Pointing at a name, or tapping it, lights the cell on each board with coordinates.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';

const named = signal<Cell>();

export const namedCell: ReadonlySignal<Cell | undefined> = named;

function light(cell?: Cell): void {
  named.value = cell;
}

function CellName({ name }: { name: string }): JSX.Element {
  const [row, col] = name.slice(1).split('c').map(Number);
  useEffect(() => () => light(), [name]);
  return (
    <span
      class="cell-name"
      onPointerEnter={() => light({ row: row - 1, col: col - 1 })}
      // A finger leaves as soon as it lifts, and hides the screen until then.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && light()}
    >
      {name}
    </span>
  );
}

export function CellNames({ text }: { text: string }): JSX.Element {
  const parts = text.split(/\b(r\d+c\d+)\b/);
  return <>{parts.map((part, at) => (at % 2 === 1 ? <CellName key={at} name={part} /> : part))}</>;
}
