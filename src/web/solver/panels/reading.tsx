// What the walkthrough and the full list of steps share: the way through them, and their last page.

import type { JSX } from 'preact';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import type { Explanation } from '../../../model/step.ts';
import { local, paragraph } from '../../language.ts';
import { Stepper, StepText } from '../../steps/step-view.tsx';
import type { View } from '../state/bench.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';

interface ScrubberProps {
  at: number;
  /** Without the last page. */
  count: number;
  onChange: (at: number) => void;
}

export function Scrubber({ at, count, onChange }: ScrubberProps): JSX.Element | null {
  if (count === 0) return null;
  return (
    <div class="solver-scrubber">
      <Stepper noun="step" at={at} count={count + 1} onChange={onChange} />
      <input
        type="range"
        aria-label={local(findingsWords).steps.slider}
        min={1}
        max={count + 1}
        value={at + 1}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}

interface EndingProps extends ToolProps {
  outcome: Pick<Explanation, 'status' | 'contradiction'>;
  view: View;
}

export function Ending({ bench, verdict, outcome, view }: EndingProps): JSX.Element {
  const { status, contradiction } = outcome;
  const { noSolution, endings } = local(findingsWords).steps;
  const highlights = {
    area: contradiction?.cells,
    errors: contradiction?.focus,
    brokenClues: contradiction?.clues,
  };
  useView(bench, () => ({ ...view, highlights }), [outcome]);
  return (
    <>
      <StepText text={contradiction ? paragraph(contradiction.text, noSolution) : endings[status]} />
      {status === 'unknown' && <SearchLonger verdict={verdict} />}
    </>
  );
}
