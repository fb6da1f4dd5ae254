import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell, Grid } from '../../../data/puzzle.ts';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import { local, paragraph } from '../../language.ts';
import { Choices } from '../../ui/fields.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';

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

  const words = local(findingsWords).solution;
  if (!result) return <Pending error={error} doing={words.working} />;
  if (!first) return <p>{words.none}</p>;
  if (second) {
    return (
      <>
        <p>{words.two(marked.length)}</p>
        <Choices
          label={words.which}
          value={which}
          options={[
            [0, words.first],
            [1, words.second],
          ]}
          onChange={setWhich}
        />
      </>
    );
  }
  return (
    <p>
      {paragraph(
        result.status === 'unique' ? words.only : words.some,
        marked.length > 0 && words.differs(marked.length),
        words.howToHide,
      )}
    </p>
  );
}
