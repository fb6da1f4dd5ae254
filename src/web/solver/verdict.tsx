import type { JSX } from 'preact';
import type { CountResult } from '../../solve/count.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import type { Bench } from './state/bench.ts';
import { answersAsGivens, hasAnswers } from './state/draft.ts';
import type { Progress } from './state/progress.ts';
import type { Verdict } from './use-verdict.ts';

interface Props {
  bench: Bench;
  progress: Progress;
  verdict: Verdict;
}

const MOST_BROKEN_RULES = 3;

export function SearchLonger({ verdict }: Pick<Props, 'verdict'>): JSX.Element {
  return (
    <Button small onClick={verdict.searchLonger}>
      Search longer
    </Button>
  );
}

function howMany({ count, complete }: CountResult = { count: 2n, complete: false }): string {
  return `${complete ? 'exactly' : 'at least'} ${(count > 2n ? count : 2n).toLocaleString('en')}`;
}

function Solutions({ progress, verdict, bench }: Props): JSX.Element {
  const { result, error } = verdict.check;
  const level = verdict.analysis.result?.level;
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!result && progress.isBlank && !bench.tool.value) {
    return (
      <Notice>
        <strong>Copy your puzzle onto the board</strong>
        <p>Pick a circle or a cell, then its number. The arrow keys move too.</p>
      </Notice>
    );
  }
  switch (result?.status) {
    case undefined:
      return (
        <div class="notice solver-waiting">
          <Spinner /> Checking…
        </div>
      );
    case 'unique':
      return (
        <Notice tone="good">
          <strong>Exactly one solution</strong>
          <p>The puzzle is sound.{level && ` Its level is ${level}.`}</p>
        </Notice>
      );
    case 'unsolvable':
      return (
        <Notice tone="bad">
          <strong>No solution</strong>
          <p>A number may be mistyped, or the variant may be another.</p>
        </Notice>
      );
    case 'multiple':
      return (
        <Notice tone="warning">
          <strong>Several solutions: {howMany(verdict.count)}</strong>
          <p>Some clues or givens are still missing.</p>
        </Notice>
      );
    case 'unknown':
      return (
        <Notice tone="warning">
          <strong>No answer yet</strong>
          <p>The search stopped after {verdict.timeoutMs / 1000} seconds.</p>
          <SearchLonger verdict={verdict} />
        </Notice>
      );
  }
}

function Answers({ bench, progress: { broken, isSolved }, verdict }: Props): JSX.Element | null {
  const draft = bench.draft.value;
  if (broken.length > 0) {
    return (
      <Notice tone="bad">
        {broken.slice(0, MOST_BROKEN_RULES).map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
        {broken.length > MOST_BROKEN_RULES && <p>More broken rules are marked on the board.</p>}
      </Notice>
    );
  }
  if (isSolved && hasAnswers(draft))
    return <Notice tone="good">Solved: your answers meet every rule.</Notice>;
  const status = verdict.withAnswers?.status;
  if (status === 'unsolvable') return <Notice tone="bad">Your answers fit none of these solutions.</Notice>;
  if (status !== 'unique') return null;
  return (
    <Notice>
      <p>With your answers only one solution is left. Were they printed in the puzzle?</p>
      <Button small onClick={() => bench.change(answersAsGivens(draft))}>
        Treat my answers as givens
      </Button>
    </Notice>
  );
}

/** How many solutions the puzzle has, and how the user's answers stand. */
export function VerdictNotices(props: Props): JSX.Element {
  return (
    <>
      <div class="solver-verdict">
        <Solutions {...props} />
      </div>
      <Answers {...props} />
    </>
  );
}
