// Text on its way into the grid, from the Paste button or from Ctrl+V on any of the three pages.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';
import { cellName, counted } from '../../language/en/names.ts';
import type { Journal } from '../journal/journal.ts';
import type { Tone } from '../ui/notice.tsx';
import { Cancelled, messageOf, useChannel } from '../worker/client.ts';
import type { Draft } from './state/draft.ts';
import {
  cornerFor,
  draftFor,
  gridInDesign,
  MOST_SLIPS,
  type Patch,
  partInDesign,
  withPatch,
} from './state/paste.ts';
import type { Design } from './state/specification.ts';

export interface Pasting {
  paste: (text: string) => void;
  /** What came of the last paste, until the next change. */
  note?: { tone: Tone; text: string };
}

interface Target {
  journal: Journal<Draft>;
  design?: Design;
  selected: Cell;
  /** Turns to the page that shows what was pasted. */
  show: () => void;
}

const REPLACED = 'The pasted puzzle took the place of your grid.';
const ONLY_GIVENS =
  'Its answers and pencil marks were left out: the Solver page, in the menu above, takes them.';
const NOT_SUDOKU = 'That is not a plain Sudoku. The Solver page, in the menu above, takes any puzzle.';

export function usePasting({ journal, design, selected, show }: Target): Pasting {
  const channel = useChannel();
  const [told, setTold] = useState<{ draft: Draft; note: Pasting['note'] }>();
  const draft = journal.state.value;
  const tell = (tone: Tone, text: string): void =>
    setTold({ draft: journal.state.value, note: { tone, text } });
  const refuse = (reason: string): void => tell('bad', `Nothing was pasted. ${reason}`);
  const replace = (next: Draft, remarks: string[] = []): void => {
    journal.replace(next, REPLACED);
    tell('info', ['The pasted puzzle is in.', ...remarks].join(' '));
    show();
  };

  const insert = (patch: Patch, corner?: Cell): void => {
    const cells = counted(patch.cells.flat().length, 'cell');
    if (corner) {
      journal.change(withPatch(draft, patch, corner));
      tell('info', `Pasted ${cells}, from ${cellName(corner)} on.`);
    } else refuse(`There is no room for its ${cells} from the selected one on.`);
  };
  const read = async (text: string, own?: Patch): Promise<void> => {
    try {
      const { puzzles, warnings, progress } = await channel.run((api) => api.parse(text));
      const pasted = draftFor(puzzles[0]);
      if (!pasted) throw new Error(NOT_SUDOKU);
      const first = puzzles.length > 1 ? [`This is the first of ${puzzles.length} puzzles.`] : [];
      replace(pasted, [...first, ...warnings.map(messageOf), ...(progress?.[0] ? [ONLY_GIVENS] : [])]);
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (own) replace({ ...draft, cells: own.cells });
      else {
        refuse(messageOf(error));
        if (journal.mode.value === 'solver') show();
      }
    }
  };
  const paste = (text: string): void => {
    channel.cancel();
    const own = design && gridInDesign(design, text);
    const part = design && !own && partInDesign(design, text);
    if (text.trim() === '') refuse('The clipboard holds no text.');
    else if (own && own.strangers <= MOST_SLIPS) replace({ ...draft, cells: own.cells });
    else if (part) {
      insert(part, cornerFor(design, part, selected));
      show();
    } else void read(text, own);
  };

  // A paste that is still being read must not overwrite what is typed meanwhile.
  useLayoutEffect(() => channel.cancel(), [draft]);
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const field = (event.target as Element).closest('input:not([type=checkbox], [type=radio]), textarea');
      if (document.querySelector('dialog[open]') || (field && !field.closest('[role=grid]'))) return;
      event.preventDefault();
      paste(event.clipboardData?.getData('text/plain') ?? '');
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });
  return { paste, note: told?.draft === draft ? told.note : undefined };
}
