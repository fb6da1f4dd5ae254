import type { JSX } from 'preact';
import { stepsWords } from '../../language/areas/app/steps.ts';
import { local } from '../language.ts';

/** Whoever comes from a newspaper has not met this way of naming cells. */
export function CellLegend({ text }: { text: string }): JSX.Element | null {
  const [name, row, col] = /\br(\d+)c(\d+)/.exec(text) ?? [];
  if (!name) return null;
  return (
    <p class="muted cell-legend">
      {local(stepsWords).legend({ row: Number(row) - 1, col: Number(col) - 1 })}
    </p>
  );
}
