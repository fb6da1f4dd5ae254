import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EMPTY } from '../../../data/puzzle.ts';
import { cellName } from '../../../language/en/names.ts';
import type { Candidates, Hint, Step } from '../../../model/step.ts';
import type { Depth } from '../../steps/frames.ts';
import { Stepper } from '../../steps/step-view.tsx';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useWork } from '../../worker/use-work.ts';
import { withAnswers } from '../state/draft.ts';
import { candidatesBefore } from '../state/walk.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';
import { StepCard } from './step-card.tsx';

const DEPTHS = [
  ['where', 'Where to look'],
  ['idea', 'The idea'],
  ['proof', 'Everything'],
] as const;

const NO_HINT = {
  solved: 'Every cell is filled in, so there is nothing left to hint at.',
  multiple: 'With several solutions, a hint could only be a guess. “Steps” shows what follows in any case.',
  unsolvable: 'A puzzle with no solution has no next step. “Analysis” finds the number that is wrong.',
  unknown: 'No hint was found in time.',
};

function Mistake({
  bench,
  hint,
}: Pick<ToolProps, 'bench'> & { hint: Extract<Hint, { status: 'mistake' }> }): JSX.Element {
  const { cells, text } = hint;
  useView(bench, () => ({ highlights: { errors: cells } }), [hint]);
  const erase = (): void =>
    bench.change(
      withAnswers(
        bench.draft.value,
        cells.map((cell) => ({ ...cell, value: EMPTY })),
      ),
    );
  return (
    <Notice tone="bad">
      <p>{text}</p>
      <Button small icon="erase" onClick={erase}>
        Erase the marked {cells.length === 1 ? 'answer' : 'answers'}
      </Button>
    </Notice>
  );
}

interface WayProps extends Pick<ToolProps, 'bench'> {
  steps: Step[];
  start: Candidates;
  depth: Depth;
}

/** The steps that lead to the next cell. */
function Way({ bench, steps, start, depth }: WayProps): JSX.Element {
  const draft = bench.draft.value;
  const { puzzle, entries } = bench.contents.value;
  const [at, setAt] = useState(0);
  const { place } = steps[steps.length - 1];
  const fillIn = (): void => {
    bench.change(withAnswers(draft, place));
    bench.toggle('hint');
  };
  return (
    <>
      <div class="solver-spread">
        <Stepper noun="step" at={at} count={steps.length} onChange={setAt} />
        <Button small kind={at === steps.length - 1 ? 'primary' : undefined} icon="pencil" onClick={fillIn}>
          Fill in {depth === 'proof' && place.length === 1 ? cellName(place[0]) : 'what follows'}
        </Button>
      </div>
      <StepCard
        key={at}
        bench={bench}
        puzzle={puzzle}
        step={steps[at]}
        before={candidatesBefore(start, steps, at)}
        entries={entries}
        depth={depth}
      />
    </>
  );
}

export function HintPanel({ bench, verdict }: ToolProps): JSX.Element {
  const { puzzle, entries } = bench.contents.value;
  const { timeoutMs } = verdict;
  const [depth, setDepth] = useState<Depth>('proof');
  const { result, error } = useWork({ puzzle, entries, timeoutMs }, async (api) =>
    api.hintWithStart(puzzle, { entries, timeoutMs }),
  );
  if (!result) return <Pending error={error} doing="Looking for the easiest step" />;
  if (result.status === 'mistake') return <Mistake bench={bench} hint={result} />;
  if (result.status !== 'step') {
    return (
      <p>
        {NO_HINT[result.status]} {result.status === 'unknown' && <SearchLonger verdict={verdict} />}
      </p>
    );
  }
  return (
    <>
      <Way bench={bench} steps={result.steps ?? [result.step]} start={result.start} depth={depth} />
      <Choices label="Tell me" value={depth} options={DEPTHS} onChange={setDepth} />
    </>
  );
}
