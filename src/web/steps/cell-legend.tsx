import type { JSX } from 'preact';
import { stepsWords } from '../../language/areas/app/steps.ts';
import { describingWords } from '../../language/areas/describing.ts';
import { splitAtCells } from '../board/named-cells.ts';
import { local } from '../language.ts';

/** Whoever comes from a newspaper has not met this way of naming cells. */
export function CellLegend({ text }: { text: string }): JSX.Element | null {
  const first = splitAtCells(text, local(describingWords).cell).find((part) => typeof part !== 'string');
  if (!first) return null;
  return <p class="muted cell-legend">{local(stepsWords).legend(first.cell)}</p>;
}
