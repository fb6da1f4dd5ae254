import type { JSX } from 'preact';
import { emptyGrid } from '../../../data/puzzle.ts';
import { counted } from '../../../language/en/names.ts';
import { useWork } from '../../worker/use-work.ts';
import { ANSWERS } from '../state/pens.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';

export function CandidatesPanel({ bench, verdict }: ToolProps): JSX.Element {
  const { puzzle } = bench.contents.value;
  const { timeoutMs } = verdict;
  const { result, error } = useWork({ puzzle, timeoutMs }, (api) =>
    api.trueCandidates(puzzle, { timeoutMs }),
  );
  const isAnswering = bench.layer.value === ANSWERS;
  useView(
    bench,
    () =>
      result && { candidates: result.candidates, entries: isAnswering ? undefined : emptyGrid(puzzle.size) },
    [result, isAnswering],
  );

  if (!result) return <Pending error={error} doing="Trying every candidate" />;
  if (!result.complete) {
    return (
      <p>
        Each candidate shown occurs in some solution, but time ran out, so others may be missing.{' '}
        <SearchLonger verdict={verdict} />
      </p>
    );
  }
  const cells = result.candidates.flat();
  if (cells.every(({ length }) => length === 0)) return <p>With no solution, no cell has a candidate.</p>;
  const open = cells.filter(({ length }) => length > 1).length;
  return (
    <p>
      Each cell shows what it holds in at least one solution.{' '}
      {open > 0
        ? `${counted(open, 'cell is', 'cells are')} not yet pinned down.`
        : 'Every cell is pinned down.'}
    </p>
  );
}
