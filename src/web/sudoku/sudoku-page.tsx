import './sudoku.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readStored, writeStored } from '../storage.ts';
import { EliminationPage } from './elimination-page.tsx';
import { EntryPage } from './entry-page.tsx';
import { SpecificationPage } from './specification-page.tsx';
import { readEntries } from './state/entries.ts';
import { readSpecification } from './state/shape.ts';
import { type Page, readSheet, type Sheet, storedForm, withGrid } from './state/sheet.ts';

const KEY = 'sudoku';
const TITLES: Record<Page, string> = {
  specification: 'Specification',
  entry: 'Grid Entry',
  solver: 'Solver',
};

export function SudokuPage(): JSX.Element {
  const [sheet, setSheet] = useState(() => readSheet(readStored(KEY)));
  const change = (next: Sheet): void => {
    writeStored(KEY, storedForm(next));
    setSheet(next);
  };
  const specification = useMemo(() => readSpecification(sheet), [sheet.width, sheet.height, sheet.symbols]);
  const { shape } = specification;
  const entries = useMemo(() => shape && readEntries(shape, sheet.cells), [shape, sheet.cells]);
  // No page is shown while an earlier one has a problem, whatever was stored.
  const page = !entries
    ? 'specification'
    : sheet.page === 'solver' && entries.problems.length > 0
      ? 'entry'
      : sheet.page;

  const heading = useRef<HTMLHeadingElement>(null);
  const lastPage = useRef(page);
  useLayoutEffect(() => {
    if (lastPage.current !== page) heading.current?.focus();
    lastPage.current = page;
  }, [page]);

  return (
    <div class="page stack sudoku">
      <div class="sudoku-head">
        <p class="eyebrow">Sudoku · page {Object.keys(TITLES).indexOf(page) + 1} of 3</p>
        <h1 ref={heading} tabIndex={-1}>
          {TITLES[page]}
        </h1>
      </div>
      {page === 'specification' && (
        <SpecificationPage sheet={{ ...sheet, page }} specification={specification} onChange={change} />
      )}
      {page === 'entry' && shape && entries && (
        <EntryPage sheet={{ ...sheet, page }} shape={shape} {...entries} onChange={change} />
      )}
      {page === 'solver' && entries && (
        <EliminationPage
          puzzle={entries.puzzle}
          onEntry={() => change({ ...sheet, page: 'entry' })}
          onNew={() => change(withGrid(sheet, { page: 'specification', cells: [] }))}
        />
      )}
    </div>
  );
}
