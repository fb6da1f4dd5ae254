import './sudoku.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import { EarlierDrafts, JournalNotices, UndoButtons } from '../journal/controls.tsx';
import { useJournal } from '../journal/use-journal.ts';
import { language, local } from '../language.ts';
import { SudokuPictures } from '../picture/sudoku-pictures.tsx';
import { EliminationPage } from './elimination-page.tsx';
import { EntryPage } from './entry-page.tsx';
import { SpecificationPage } from './specification-page.tsx';
import { describeDraft, SUDOKU_DRAFTS } from './state/draft.ts';
import { readEntries } from './state/entries.ts';
import { readSpecification } from './state/specification.ts';
import { PAGES, usePage } from './use-page.ts';
import { usePasting } from './use-pasting.ts';

const FIRST_CELL = { row: 0, col: 0 };

export function SudokuPage(): JSX.Element {
  const journal = useJournal(SUDOKU_DRAFTS);
  const words = local(sudokuWords);
  const draft = journal.state.value;
  const specification = useMemo(
    () => readSpecification(draft),
    [draft.width, draft.height, draft.symbols, language.value],
  );
  const { design } = specification;
  const entries = useMemo(() => design && readEntries(design, draft.cells), [design, draft.cells]);
  const [wanted, turn] = usePage(journal);
  // No page is shown while an earlier one has a problem, whatever was stored.
  const page = !entries
    ? 'specification'
    : wanted === 'solver' && entries.problems.length > 0
      ? 'entry'
      : wanted;
  const [place, setPlace] = useState<Cell>(FIRST_CELL);
  const isPlaced = page === 'entry' && design && Math.max(place.row, place.col) < design.size;
  const selected = isPlaced ? place : FIRST_CELL;
  const pasting = usePasting({ journal, design, selected, show: () => turn('entry') });

  const heading = useRef<HTMLHeadingElement>(null);
  const lastPage = useRef(page);
  useLayoutEffect(() => {
    // Mending the problem must not turn the page by itself.
    if (page !== wanted) turn(page, 'replaceState');
    if (lastPage.current !== page) heading.current?.focus();
    lastPage.current = page;
  }, [page, wanted]);
  const startAfresh = (): void => {
    journal.replace({ ...draft, cells: [] }, words.elimination.emptied);
    turn('specification');
  };

  return (
    <div class="page stack sudoku">
      <div class="sudoku-head">
        <div>
          <p class="eyebrow">{words.eyebrow(PAGES.indexOf(page) + 1, PAGES.length)}</p>
          <h1 ref={heading} tabIndex={-1}>
            {words.pages[page]}
          </h1>
        </div>
        <div class="journal-buttons">
          <UndoButtons journal={journal} />
          <EarlierDrafts journal={journal} describe={describeDraft} />
        </div>
      </div>
      <JournalNotices journal={journal} />
      <SudokuPictures journal={journal} show={() => turn('entry')} />
      {page === 'specification' && (
        <SpecificationPage
          draft={draft}
          specification={specification}
          pasting={pasting}
          onChange={(next, field) => journal.change(next, field)}
          onDone={() => turn('entry')}
        />
      )}
      {page === 'entry' && design && entries && (
        <EntryPage
          {...{ journal, design, selected, pasting, ...entries }}
          onSelect={setPlace}
          onTurn={turn}
        />
      )}
      {page === 'solver' && entries && (
        <EliminationPage
          key={JSON.stringify([entries.puzzle, language.value])}
          puzzle={entries.puzzle}
          onEntry={() => turn('entry')}
          onNew={startAfresh}
        />
      )}
    </div>
  );
}
