// What the walkthrough and the full list of steps share: the way through them, and their last page.
import type { JSX } from 'preact';
import type { Explanation } from '../../../model/step.ts';
import { Stepper, StepText } from '../../steps/step-view.tsx';
import type { View } from '../state/bench.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';

const ENDINGS = {
  solved: 'That decides every cell: this is the solution.',
  multiple: 'The simple steps end here. With several solutions, no reasoning can decide every cell.',
  unsolvable: 'The simple steps end here, before the contradiction shows. “Analysis” finds it.',
  unknown: 'Time ran out before the next step was found.',
};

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
        aria-label="Place in the explanation"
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
  const highlights = {
    area: contradiction?.cells,
    errors: contradiction?.focus,
    brokenClues: contradiction?.clues,
  };
  useView(bench, () => ({ ...view, highlights }), [outcome]);
  return (
    <>
      <StepText text={contradiction ? `${contradiction.text} So there is no solution.` : ENDINGS[status]} />
      {status === 'unknown' && <SearchLonger verdict={verdict} />}
    </>
  );
}
