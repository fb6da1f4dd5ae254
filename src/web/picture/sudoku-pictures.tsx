import type { JSX } from 'preact';
import { editingWords } from '../../language/areas/app/editing.ts';
import type { Journal } from '../journal/journal.ts';
import { local } from '../language.ts';
import type { Draft } from '../sudoku/state/draft.ts';
import { draftFor } from '../sudoku/state/paste.ts';
import { handToSolver } from './handover.ts';
import type { Scanned } from './mending.ts';
import { PictureReader } from './picture-input.tsx';

/** `show` turns to the page that shows the grid. */
export function SudokuPictures({
  journal,
  show,
}: {
  journal: Journal<Draft>;
  show: () => void;
}): JSX.Element {
  const take = (scanned: Scanned, wantsHint: boolean): void => {
    const draft = wantsHint ? undefined : draftFor(scanned.puzzle);
    if (!draft) handToSolver(scanned, wantsHint);
    else {
      journal.replace(draft, local(editingWords).pictureTaken);
      show();
    }
  };
  return <PictureReader onTake={take} />;
}
