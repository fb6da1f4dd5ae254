// How a hint is shown and told. It is fetched with the first hint, and holds no state.

import type { JSX } from 'preact';
import type { Puzzle } from '../../data/puzzle.ts';
import { stepsWords } from '../../language/areas/app/steps.ts';
import { applyStep, type Candidates, type Step } from '../../model/step.ts';
import { local } from '../language.ts';
import { type Depth, type Frame, framesOf, highlightsOf } from '../steps/frames.ts';
import { IllustratedText } from '../steps/illustrated-text.tsx';
import { StepTitle } from '../steps/step-view.tsx';

export { stepOfMove } from '../steps/frames.ts';
export { Stepper } from '../steps/step-view.tsx';

export interface HintFrame extends Frame {
  step: Step;
}

export function framesThrough(puzzle: Puzzle, steps: Step[], start: Candidates): HintFrame[] {
  let candidates = start;
  return steps.flatMap((step) => {
    const frames = framesOf(puzzle, step, candidates).map((frame) => ({ ...frame, step }));
    candidates = applyStep(candidates, step);
    return frames;
  });
}

export function atDepth(frame: HintFrame, depth: Depth): HintFrame {
  const { step } = frame;
  return depth === 'proof' ? frame : { ...frame, text: step[depth], highlights: highlightsOf(step, depth) };
}

export function HintWords({
  puzzle,
  frame,
  depth,
}: {
  puzzle: Puzzle;
  frame: HintFrame;
  depth: Depth;
}): JSX.Element {
  return (
    <>
      {depth === 'where' ? (
        <p class="step-title">{local(stepsWords).whereToLook} </p>
      ) : (
        <StepTitle step={frame.step} />
      )}
      <IllustratedText puzzle={puzzle} text={frame.text} cases={frame.highlights.cases} />
    </>
  );
}
