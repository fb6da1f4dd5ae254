import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import type { Move } from '../../../model/step.ts';
import { language, local } from '../../language.ts';
import { useWork } from '../../worker/use-work.ts';
import { candidatesAt, type Start, viewOfMove } from '../state/walk.ts';
import type { ToolProps } from '../view.ts';
import { Mistake } from './mistake.tsx';
import { MoveCard, MoveTitle } from './move-card.tsx';
import { Pending } from './pending.tsx';
import { Ending, Scrubber } from './reading.tsx';

interface OutlineProps {
  moves: readonly Move[];
  at: number;
  onChange: (at: number) => void;
}

/** Every move by name, so that a reader can go straight to the key ones. */
function Outline({ moves, at, onChange }: OutlineProps): JSX.Element {
  const keys = moves.filter(({ isKey }) => isKey).length;
  return (
    <details class="solver-outline" aria-live="off">
      <summary>{local(findingsWords).steps.outline(keys)}</summary>
      <ol>
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === at ? 'step' : undefined}
              onClick={() => onChange(index)}
            >
              <MoveTitle move={move} />
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function WalkthroughReader({ bench, verdict, start }: ToolProps & { start: Start }): JSX.Element {
  const { puzzle, entries, notes } = start;
  const options = { timeoutMs: verdict.timeoutMs, lang: language.value };
  const [at, setAt] = useState(0);
  const { result, error } = useWork({ puzzle, entries, notes, options }, (api) =>
    api.walkthrough(puzzle, { entries, candidates: notes && candidatesAt(start), ...options }),
  );
  if (!result) return <Pending error={error} doing={local(findingsWords).steps.workingOnMoves} />;
  if (result.status === 'mistake') return <Mistake bench={bench} mistake={result} />;
  const { moves } = result;
  return (
    <>
      <Scrubber at={at} count={moves.length} onChange={setAt} />
      {at < moves.length ? (
        <MoveCard bench={bench} start={start} moves={moves} at={at} />
      ) : (
        <Ending
          bench={bench}
          verdict={verdict}
          outcome={result}
          view={viewOfMove(start, moves, moves.length)}
        />
      )}
      {moves.length > 1 && <Outline moves={moves} at={at} onChange={setAt} />}
    </>
  );
}
