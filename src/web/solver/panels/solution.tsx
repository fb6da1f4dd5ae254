import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell, Grid } from '../../../data/puzzle.ts';
import { counted } from '../../../language/en/names.ts';
import { Choices } from '../../ui/fields.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';

const WHICH = [
  [0, 'First'],
  [1, 'Second'],
] as const;

/** Cells that are filled in both grids, but not alike. */
function differences(one: Grid, other: Grid): Cell[] {
  return one.flatMap((values, row) =>
    values.flatMap((value, col) => (other[row][col] && other[row][col] !== value ? [{ row, col }] : [])),
  );
}

export function SolutionPanel({ bench, verdict }: ToolProps): JSX.Element {
  const [which, setWhich] = useState(0);
  const { result, error } = verdict.check;
  const [first, second] = result?.grids ?? [];
  const marked = first ? differences(first, second ?? bench.contents.value.entries) : [];
  useView(
    bench,
    () => first && { entries: result?.grids[which] ?? first, highlights: { area: marked, cells: marked } },
    [result, which],
  );

  if (!result) return <Pending error={error} doing="Solving" />;
  if (!first) return <p>There is no solution to show.</p>;
  if (second) {
    return (
      <>
        <p>Here are two of the solutions. They differ in the {marked.length} outlined cells.</p>
        <Choices label="On the board" value={which} options={WHICH} onChange={setWhich} />
      </>
    );
  }
  return (
    <p>
      {result.status === 'unique'
        ? 'The solution is on the board.'
        : 'One solution is on the board; there may be more.'}{' '}
      {marked.length > 0 && `It differs from your answers in ${counted(marked.length, 'outlined cell')}. `}
      Press the button again to hide it.
    </p>
  );
}
