import type { JSX } from 'preact';

/** Whoever comes from a newspaper has not met this way of naming cells. */
export function CellLegend({ text }: { text: string }): JSX.Element | null {
  const [name, row, col] = /\br(\d+)c(\d+)/.exec(text) ?? [];
  if (!name) return null;
  return (
    <p class="muted cell-legend">
      ({name} is row {row}, column {col}.)
    </p>
  );
}
