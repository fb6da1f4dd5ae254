import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { applyStep, type Hint, type Move, type Step, type Walkthrough } from '../../../model/step.ts';
import { language, local } from '../../language.ts';
import type { Depth } from '../../steps/frames.ts';
import { Stepper } from '../../steps/step-view.tsx';
import { Button } from '../../ui/button.tsx';
import { Choices, optionsOf } from '../../ui/fields.tsx';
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
  const { fillIn, fillInUnnamed } = local(findingsWords).hint;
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
          {depth === 'proof' && place.length === 1 ? fillIn(place[0]) : fillInUnnamed}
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
        {local(shellWords).apply}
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
  const options = { timeoutMs: verdict.timeoutMs, lang: language.value };
  const words = local(findingsWords).hint;
  const [depth, setDepth] = useState<Depth>('proof');
  const { result, error } = useWork(
    { puzzle, entries, notes, options },
    (api): Promise<Hint | Walkthrough> =>
      notes
        ? api.hint(puzzle, { entries, candidates: candidatesAt(contents), ...options })
        : api.walkthrough(puzzle, { entries, until: 'placement', ...options }),
  );
  if (!result) return <Pending error={error} doing={words.working} />;
  if (result.status === 'mistake') return <Mistake bench={bench} mistake={result} />;
  const moves = 'moves' in result && result.status === 'solved' ? result.moves : [];
  if (result.status !== 'step' && moves.length === 0) {
    return (
      <p>
        {words.none[result.status]} {result.status === 'unknown' && <SearchLonger verdict={verdict} />}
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
      <Choices label={words.depth} value={depth} options={optionsOf(words.depths)} onChange={setDepth} />
    </>
  );
}
