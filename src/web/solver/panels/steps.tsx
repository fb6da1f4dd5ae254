import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import { language, local } from '../../language.ts';
import { Choices, optionsOf } from '../../ui/fields.tsx';
import { useWork } from '../../worker/use-work.ts';
import { marksOf } from '../state/draft.ts';
import { candidatesBefore, decidedCells } from '../state/walk.ts';
import type { ToolProps } from '../view.ts';
import { Pending } from './pending.tsx';
import { Ending, Scrubber } from './reading.tsx';
import { StepCard } from './step-card.tsx';
import { WalkthroughReader } from './walkthrough.tsx';

/** The whole explanation, with every candidate on the board. */
function StepReader({ bench, verdict }: ToolProps): JSX.Element {
  const { puzzle } = bench.contents.value;
  const options = { timeoutMs: verdict.timeoutMs, lang: language.value };
  const [at, setAt] = useState(0);
  const { result, error } = useWork({ puzzle, options }, (api) => api.explainWithStart(puzzle, options));
  if (!result) return <Pending error={error} doing={local(findingsWords).steps.workingOnSteps} />;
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
  const tellings = optionsOf(local(findingsWords).steps.tellings).slice(
    hasBegun && props.verdict.check.result?.status !== 'multiple' ? 0 : 1,
  );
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
      <Choices
        label={local(findingsWords).steps.telling}
        value={telling}
        options={tellings}
        onChange={setTelling}
      />
    </>
  );
}
