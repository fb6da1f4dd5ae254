import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Marking } from '../../../data/marking.ts';
import type { Mark } from '../../../data/puzzle.ts';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import { type Item, isClue } from '../../../model/items.ts';
import { describeAnalysis, type Finding } from '../../../solve/analysis/describe.ts';
import { CellNames } from '../../board/cell-names.tsx';
import type { Highlights } from '../../board/highlights.ts';
import { language, local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { withPuzzleItems } from '../state/draft.ts';
import { SearchLonger } from '../verdict.tsx';
import { type ToolProps, useView } from '../view.ts';
import { Pending } from './pending.tsx';

const cellsOf = (items: readonly Item[]): Mark[] => items.filter((item): item is Mark => !isClue(item));

const markedCells = (markings: readonly Marking[] = []): Mark[] =>
  markings.flatMap(({ cells, value }) => cells.map((cell) => ({ ...cell, value })));

function highlightsOf(conflict: readonly Item[], lit: readonly Item[]): Highlights {
  const brokenClues = conflict.filter(isClue);
  const marked = { clues: lit.filter(isClue), cells: cellsOf(lit), area: cellsOf(lit) };
  return conflict.length > 0 && lit.length === 0 ? { brokenClues, errors: cellsOf(conflict) } : marked;
}

interface FindingProps {
  finding: Finding;
  onApply: (items: Item[]) => void;
  /** The pointer or the focus is on an item's button. */
  onPoint: (item?: Item) => void;
}

function FindingSection({ finding: { kind, text, details }, onApply, onPoint }: FindingProps): JSX.Element {
  const words = local(findingsWords).analysis;
  const headings: Partial<Record<Finding['kind'], string>> = words.headings;
  const action = (item: Item, name: string): JSX.Element => (
    <Button
      small
      onClick={() => onApply([kind === 'repairs' ? item : { ...item, value: 0 }])}
      onMouseEnter={() => onPoint(item)}
      onMouseLeave={() => onPoint()}
      onFocus={() => onPoint(item)}
      onBlur={() => onPoint()}
    >
      {kind === 'repairs' ? words.repair(name) : words.remove(name)}
    </Button>
  );
  const hasActions = kind === 'repairs' || kind === 'redundant';
  return (
    <section class="solver-finding">
      {headings[kind] && <h2>{headings[kind]}</h2>}
      <p>
        <CellNames text={text} />
      </p>
      {details.length > 0 && (
        <ul class={hasActions ? 'solver-actions' : 'solver-items'}>
          {details.map(({ item, text: name }) => (
            <li key={name}>{hasActions ? action(item, name) : name}</li>
          ))}
        </ul>
      )}
      {kind === 'additions' && (
        <Button small icon="plus" onClick={() => onApply(details.map(({ item }) => item))}>
          {words.add}
        </Button>
      )}
    </section>
  );
}

export function AnalysisPanel({ bench, verdict }: ToolProps): JSX.Element {
  const draft = bench.draft.value;
  const { result, error } = verdict.analysis;
  const [pointer, setPointer] = useState<{ result: unknown; item?: Item }>();
  const pointed = pointer?.result === result ? pointer?.item : undefined;
  useView(
    bench,
    () =>
      result && {
        highlights: highlightsOf(
          [...(result.conflict ?? []), ...markedCells(result.conflictMarkings)],
          pointed ? [pointed] : (result.additions ?? result.redundant ?? []),
        ),
      },
    [result, pointed],
  );

  if (verdict.check.result?.status === 'unknown') return <p>{local(findingsWords).analysis.waiting}</p>;
  if (!result)
    return <Pending error={error ?? verdict.check.error} doing={local(findingsWords).analysis.working} />;
  // What to do about a conflict matters more than the conflict.
  const findings = describeAnalysis(bench.contents.value.puzzle, result, { lang: language.value })
    .filter(({ kind }) => kind !== 'verdict')
    .sort((a, b) => Number(b.kind === 'repairs') - Number(a.kind === 'repairs'));
  return (
    <>
      {findings.map((finding) => (
        <FindingSection
          key={finding.kind}
          finding={finding}
          onApply={(items) => bench.change(withPuzzleItems(draft, items))}
          onPoint={(item) => setPointer({ result, item })}
        />
      ))}
      {!result.complete && <SearchLonger verdict={verdict} />}
    </>
  );
}
