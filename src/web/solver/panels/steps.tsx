import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choices } from '../../ui/fields.tsx';
import { useWork } from '../../worker/use-work.ts';
import { marksOf } from '../state/draft.ts';
import { candidatesBefore, decidedCells } from '../state/walk.ts';
import type { ToolProps } from '../view.ts';
import { Pending } from './pending.tsx';
import { Ending, Scrubber } from './reading.tsx';
import { StepCard } from './step-card.tsx';
import { WalkthroughReader } from './walkthrough.tsx';

const TELLINGS = [
  ['own', 'From my answers'],
  ['start', 'From the start'],
  ['steps', 'Every step'],
] as const;

/** The whole explanation, with every candidate on the board. */
function StepReader({ bench, verdict }: ToolProps): JSX.Element {
  const { puzzle } = bench.contents.value;
  const { timeoutMs } = verdict;
  const [at, setAt] = useState(0);
  const { result, error } = useWork({ puzzle, timeoutMs }, (api) =>
    api.explainWithStart(puzzle, { timeoutMs }),
  );
  if (!result) return <Pending error={error} doing="Working out the steps" />;
  const { steps, start } = result;
  const candidates = candidatesBefore(start, steps, at);
  const entries = decidedCells(candidates);
  return (
    <>
      <Scrubber at={at} count={steps.length} onChange={setAt} />
      {at < steps.length ? (
        <StepCard
          key={at}
          bench={bench}
          puzzle={puzzle}
          step={steps[at]}
          before={candidates}
          entries={entries}
        />
      ) : (
        <Ending bench={bench} verdict={verdict} outcome={result} view={{ entries, candidates }} />
      )}
    </>
  );
}

export function StepsPanel(props: ToolProps): JSX.Element {
  const contents = props.bench.contents.value;
  const hasBegun = contents.notes !== undefined || marksOf(contents.entries).length > 0;
  // Among several solutions, nothing follows for certain from answers that may be wrong.
  const tellings = TELLINGS.slice(hasBegun && props.verdict.check.result?.status !== 'multiple' ? 0 : 1);
  const [chosen, setTelling] = useState<string>();
  const [telling] = tellings.find(([name]) => name === chosen) ?? tellings[0];
  return (
    <>
      {telling === 'steps' ? (
        <StepReader {...props} />
      ) : (
        <WalkthroughReader
          key={telling}
          {...props}
          start={telling === 'own' ? contents : { puzzle: contents.puzzle }}
        />
      )}
      <Choices label="Walk me through it" value={telling} options={tellings} onChange={setTelling} />
    </>
  );
}
