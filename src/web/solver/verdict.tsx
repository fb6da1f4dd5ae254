import type { JSX } from 'preact';
import { findingsWords } from '../../language/areas/app/findings.ts';
import type { CountResult } from '../../solve/count.ts';
import { CellNames } from '../board/cell-names.tsx';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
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
      {local(findingsWords).searchLonger}
    </Button>
  );
}

function howMany({ count, complete }: CountResult = { count: 2n, complete: false }): string {
  return local(findingsWords).verdict.multiple(
    (count > 2n ? count : 2n).toLocaleString(language.value),
    complete,
  );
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
      {more > 0 && <p>{local(findingsWords).verdict.more(more)}</p>}
    </>
  );
}

function Solutions({ verdict, bench }: Props): JSX.Element {
  const { isBlank, hasFrame, faults } = bench.contents.value;
  const { result, error } = verdict.check;
  const words = local(findingsWords).verdict;
  const level = verdict.analysis.result?.level;
  if (faults.length > 0) {
    return (
      <Notice tone="warning">
        <strong>{words.unfinished}</strong>
        <Some sentences={faults} />
      </Notice>
    );
  }
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!result && isBlank && !bench.tool.value) {
    return (
      <Notice>
        <strong>{words.blank}</strong>
        <p>{words.blankDetail(hasFrame)}</p>
      </Notice>
    );
  }
  switch (result?.status) {
    case undefined:
      return (
        <div class="notice solver-waiting">
          <Spinner /> {words.checking}
        </div>
      );
    case 'unique':
      return (
        <Notice tone="good">
          <strong>{words.unique}</strong>
          <p>{words.uniqueDetail(level)}</p>
        </Notice>
      );
    case 'unsolvable':
      return (
        <Notice tone="bad">
          <strong>{words.unsolvable}</strong>
          <p>{words.unsolvableDetail}</p>
        </Notice>
      );
    case 'multiple':
      return (
        <Notice tone="warning">
          <strong>{howMany(verdict.count)}</strong>
          <p>{words.multipleDetail}</p>
        </Notice>
      );
    case 'unknown':
      return (
        <Notice tone="warning">
          <strong>{words.unknown}</strong>
          <p>{words.unknownDetail(verdict.timeoutMs / 1000)}</p>
          <SearchLonger verdict={verdict} />
        </Notice>
      );
  }
}

function Answers({ bench, standing: { broken, isSolved, answered }, verdict }: Props): JSX.Element | null {
  const words = local(findingsWords).answers;
  const promote = (): void =>
    bench.change(withPuzzleItems(bench.draft.value, marksOf(bench.contents.value.entries)));
  if (broken.length > 0) {
    return (
      <Notice tone="bad">
        <Some sentences={broken.map(({ message }) => message)} />
      </Notice>
    );
  }
  if (isSolved && answered) return <Notice tone="good">{words.solved}</Notice>;
  const status = verdict.withAnswers?.status;
  if (status === 'unsolvable') return <Notice tone="bad">{words.fitNone}</Notice>;
  if (status !== 'unique') return null;
  return (
    <Notice>
      <p>{words.fitOne}</p>
      <Button small onClick={promote}>
        {words.makeGivens}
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
