// Text that names cells, such as r4c2. Pointing at a name, or tapping it, lights the cell on each board with coordinates.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';
import { describingWords } from '../../language/areas/describing.ts';
import { local } from '../language.ts';
import { splitAtCells } from './named-cells.ts';

const named = signal<Cell>();

export const namedCell: ReadonlySignal<Cell | undefined> = named;

function light(cell?: Cell): void {
  named.value = cell;
}

function CellName({ name, cell }: { name: string; cell: Cell }): JSX.Element {
  useEffect(() => () => light(), [name]);
  return (
    <span
      class="cell-name"
      onPointerEnter={() => light(cell)}
      // A finger leaves as soon as it lifts, and hides the screen until then.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && light()}
    >
      {name}
    </span>
  );
}

export function CellNames({ text }: { text: string }): JSX.Element {
  const parts = splitAtCells(text, local(describingWords).cell);
  return <>{parts.map((part, at) => (typeof part === 'string' ? part : <CellName key={at} {...part} />))}</>;
}
