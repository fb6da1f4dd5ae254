import type { JSX } from 'preact';
import type { CountResult } from '../../solve/count.ts';
import { CellNames } from '../board/cell-names.tsx';
import { Button } from '../ui/button.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { messageOf } from '../worker/client.ts';
import type { Bench } from './state/bench.ts';
import { marksOf, withPuzzleItems } from './state/draft.ts';
import type { Standing } from './state/standing.ts';
import type { Verdict } from './use-verdict.ts';

interface Props {
  bench: Bench;
  standing: Standing;
  verdict: Verdict;
}

const MOST_SENTENCES = 3;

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

/** The first few sentences, and a count of the others. */
function Some({ sentences }: { sentences: string[] }): JSX.Element {
  const more = sentences.length - MOST_SENTENCES;
  return (
    <>
      {sentences.slice(0, MOST_SENTENCES).map((sentence) => (
        <p key={sentence}>
          <CellNames text={messageOf(sentence)} />
        </p>
      ))}
      {more > 0 && <p>And {more} more.</p>}
    </>
  );
}

function Solutions({ verdict, bench }: Props): JSX.Element {
  const { isBlank, hasFrame, faults } = bench.contents.value;
  const { result, error } = verdict.check;
  const level = verdict.analysis.result?.level;
  if (faults.length > 0) {
    return (
      <Notice tone="warning">
        <strong>The drawing is not finished</strong>
        <Some sentences={faults} />
      </Notice>
    );
  }
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!result && isBlank && !bench.tool.value) {
    return (
      <Notice>
        <strong>Copy your puzzle onto the board</strong>
        <p>Pick {hasFrame && 'a circle or '}a cell, then its number. The arrow keys move too.</p>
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

function Answers({ bench, standing: { broken, isSolved, answered }, verdict }: Props): JSX.Element | null {
  const promote = (): void =>
    bench.change(withPuzzleItems(bench.draft.value, marksOf(bench.contents.value.entries)));
  if (broken.length > 0) {
    return (
      <Notice tone="bad">
        <Some sentences={broken.map(({ message }) => message)} />
      </Notice>
    );
  }
  if (isSolved && answered) return <Notice tone="good">Solved: your answers meet every rule.</Notice>;
  const status = verdict.withAnswers?.status;
  if (status === 'unsolvable') return <Notice tone="bad">Your answers fit none of these solutions.</Notice>;
  if (status !== 'unique') return null;
  return (
    <Notice>
      <p>With your answers only one solution is left. Were they printed in the puzzle?</p>
      <Button small onClick={promote}>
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
