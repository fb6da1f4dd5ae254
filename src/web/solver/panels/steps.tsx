import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Candidates, Explanation } from '../../../model/step.ts';
import { Stepper } from '../../steps/step-view.tsx';
import { useWork } from '../../worker/use-work.ts';
import { candidatesBefore, decidedCells } from '../state/walk.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';
import { StepCard } from './step-card.tsx';

const ENDINGS = {
  solved: 'That decides every cell: this is the solution.',
  multiple: 'The simple steps end here. With several solutions, no reasoning can decide every cell.',
  unsolvable: 'The simple steps end here, before the contradiction shows. “Analysis” finds it.',
  unknown: 'Time ran out before the next step was found.',
};

interface EndingProps extends Pick<ToolProps, 'bench'> {
  explanation: Explanation;
  candidates: Candidates;
}

function Ending({ bench, explanation, candidates }: EndingProps): JSX.Element {
  const { status, contradiction } = explanation;
  const highlights = {
    area: contradiction?.cells,
    errors: contradiction?.focus,
    brokenClues: contradiction?.clues,
  };
  useView(bench, () => ({ entries: decidedCells(candidates), candidates, highlights }), [explanation]);
  return <p>{contradiction ? `${contradiction.text} So there is no solution.` : ENDINGS[status]}</p>;
}

export function StepsPanel({ bench, verdict }: ToolProps): JSX.Element {
  const { puzzle } = bench.contents.value;
  const { timeoutMs } = verdict;
  const [at, setAt] = useState(0);
  const { result, error } = useWork({ puzzle, timeoutMs }, (api) =>
    api.explainWithStart(puzzle, { timeoutMs }),
  );
  if (!result) return <Pending error={error} doing="Working out the steps" />;
  const { steps, start, status } = result;
  const before = candidatesBefore(start, steps, at);
  return (
    <>
      {steps.length > 0 && (
        <div class="solver-scrubber">
          <Stepper noun="step" at={at} count={steps.length + 1} onChange={setAt} />
          <input
            type="range"
            aria-label="Place in the explanation"
            min={1}
            max={steps.length + 1}
            value={at + 1}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber - 1)}
          />
        </div>
      )}
      {at < steps.length ? (
        <StepCard
          key={at}
          bench={bench}
          puzzle={puzzle}
          step={steps[at]}
          before={before}
          entries={decidedCells(before)}
        />
      ) : (
        <Ending bench={bench} explanation={result} candidates={before} />
      )}
      {at >= steps.length && status === 'unknown' && <SearchLonger verdict={verdict} />}
    </>
  );
}
