import type { JSX } from 'preact';
import { emptyGrid } from '../../../data/puzzle.ts';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import { local, paragraph } from '../../language.ts';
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

  const words = local(findingsWords).candidates;
  if (!result) return <Pending error={error} doing={words.working} />;
  if (!result.complete) {
    return (
      <p>
        {words.incomplete} <SearchLonger verdict={verdict} />
      </p>
    );
  }
  const cells = result.candidates.flat();
  if (cells.every(({ length }) => length === 0)) return <p>{words.none}</p>;
  const open = cells.filter(({ length }) => length > 1).length;
  return <p>{paragraph(words.meaning, open > 0 ? words.open(open) : words.settled)}</p>;
}
