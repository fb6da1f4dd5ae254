import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Grid, Puzzle } from '../../../data/puzzle.ts';
import type { Candidates, Step } from '../../../model/step.ts';
import { type Depth, framesOf, highlightsOf } from '../../steps/frames.ts';
import { IllustratedText } from '../../steps/illustrated-text.tsx';
import { Stepper, StepTitle } from '../../steps/step-view.tsx';
import { type ToolProps, useView } from '../view.ts';

interface Props extends Pick<ToolProps, 'bench'> {
  puzzle: Puzzle;
  step: Step;
  before: Candidates;
  /** The cells to show as filled. */
  entries: Grid;
  depth?: Depth;
}

/** One step in words and on the board. A proof by contradiction can be followed link by link. */
export function StepCard({ bench, puzzle, step, before, entries, depth = 'proof' }: Props): JSX.Element {
  const [link, setLink] = useState(0);
  const frames = useMemo(
    () =>
      depth === 'proof'
        ? framesOf(puzzle, step, before)
        : [{ text: step[depth], candidates: before, highlights: highlightsOf(step, depth) }],
    [step, depth],
  );
  const { text, candidates, highlights } = frames[link] ?? frames[0];
  useView(bench, () => ({ entries, candidates, highlights }), [frames, link]);
  return (
    <>
      <div class="solver-spread">
        {depth !== 'where' && <StepTitle step={step} />}
        <Stepper noun="link" at={link} count={frames.length} onChange={setLink} />
      </div>
      <IllustratedText puzzle={puzzle} text={text} cases={highlights.cases} />
    </>
  );
}
