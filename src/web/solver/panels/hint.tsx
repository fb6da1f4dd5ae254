import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cellName } from '../../../language/en/names.ts';
import { applyStep, type Hint, type Move, type Step, type Walkthrough } from '../../../model/step.ts';
import type { Depth } from '../../steps/frames.ts';
import { Stepper } from '../../steps/step-view.tsx';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { useWork } from '../../worker/use-work.ts';
import type { Bench } from '../state/bench.ts';
import { type Draft, withAnswers, withNotes } from '../state/draft.ts';
import { candidatesAt } from '../state/walk.ts';
import { SearchLonger } from '../verdict.tsx';
import type { ToolProps } from '../view.ts';
import { Mistake } from './mistake.tsx';
import { MoveCard } from './move-card.tsx';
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

interface Props {
  bench: Bench;
  depth: Depth;
}

/** A change closes the hint, but whoever follows one wants the next. */
function follow(bench: Bench, draft: Draft): void {
  bench.change(draft);
  bench.tool.value = 'hint';
}

/** For a player without notes: the moves that lead to the next cell. */
function Way({ bench, moves, depth }: Props & { moves: Move[] }): JSX.Element {
  const [at, setAt] = useState(0);
  const { place } = moves[moves.length - 1];
  const kind = at === moves.length - 1 ? 'primary' : undefined;
  return (
    <>
      <div class="solver-spread">
        <Stepper noun="step" at={at} count={moves.length} onChange={setAt} />
        <Button
          small
          data-once
          kind={kind}
          icon="pencil"
          onClick={() => follow(bench, withAnswers(bench.draft.value, place))}
        >
          Fill in {depth === 'proof' && place.length === 1 ? cellName(place[0]) : 'what follows'}
        </Button>
      </div>
      <MoveCard bench={bench} start={bench.contents.value} moves={moves} at={at} depth={depth} />
    </>
  );
}

/** For a player with notes: one step, which may only cross some of them out. */
function NextStep({ bench, step, depth }: Props & { step: Step }): JSX.Element {
  const contents = bench.contents.value;
  const before = candidatesAt(contents);
  const apply = (): void => {
    const after = applyStep(before, step);
    const noted = step.remove.reduce(
      (draft, cell) => withNotes(draft, cell, after[cell.row][cell.col]),
      bench.draft.value,
    );
    follow(bench, withAnswers(noted, step.place));
  };
  return (
    <>
      <Button small data-once kind="primary" icon="pencil" onClick={apply}>
        Apply
      </Button>
      <StepCard
        bench={bench}
        puzzle={contents.puzzle}
        step={step}
        before={before}
        entries={contents.entries}
        depth={depth}
      />
    </>
  );
}

export function HintPanel({ bench, verdict }: ToolProps): JSX.Element {
  const contents = bench.contents.value;
  const { puzzle, entries, notes } = contents;
  const { timeoutMs } = verdict;
  const [depth, setDepth] = useState<Depth>('proof');
  const { result, error } = useWork(
    { puzzle, entries, notes, timeoutMs },
    (api): Promise<Hint | Walkthrough> =>
      notes
        ? api.hint(puzzle, { entries, candidates: candidatesAt(contents), timeoutMs })
        : api.walkthrough(puzzle, { entries, until: 'placement', timeoutMs }),
  );
  if (!result) return <Pending error={error} doing="Looking for the easiest step" />;
  if (result.status === 'mistake') return <Mistake bench={bench} mistake={result} />;
  const moves = 'moves' in result && result.status === 'solved' ? result.moves : [];
  if (result.status !== 'step' && moves.length === 0) {
    return (
      <p>
        {NO_HINT[result.status]} {result.status === 'unknown' && <SearchLonger verdict={verdict} />}
      </p>
    );
  }
  return (
    <>
      {result.status === 'step' ? (
        <NextStep bench={bench} step={result.step} depth={depth} />
      ) : (
        <Way bench={bench} moves={moves} depth={depth} />
      )}
      <Choices label="Tell me" value={depth} options={DEPTHS} onChange={setDepth} />
    </>
  );
}
