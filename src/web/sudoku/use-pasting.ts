// Text on its way into the grid, from the Paste button or from Ctrl+V on any of the three pages.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../data/puzzle.ts';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import type { Journal } from '../journal/journal.ts';
import { language, local, paragraph } from '../language.ts';
import { messageOf } from '../message.ts';
import type { Tone } from '../ui/notice.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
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

export function usePasting({ journal, design, selected, show }: Target): Pasting {
  const words = local(sudokuWords).pasting;
  const channel = useChannel();
  const [told, setTold] = useState<{ draft: Draft; note: Pasting['note'] }>();
  const draft = journal.state.value;
  const tell = (tone: Tone, text: string): void =>
    setTold({ draft: journal.state.value, note: { tone, text } });
  const refuse = (reason: string): void => tell('bad', paragraph(words.refused, reason));
  const replace = (next: Draft, remarks: string[] = []): void => {
    journal.replace(next, words.replaced);
    tell('info', paragraph(words.isIn, ...remarks));
    show();
  };

  const insert = (patch: Patch, corner?: Cell): void => {
    const cells = patch.cells.flat().length;
    if (corner) {
      journal.change(withPatch(draft, patch, corner));
      tell('info', words.part(cells, corner));
    } else refuse(words.noRoom(cells));
  };
  const read = async (text: string, own?: Patch): Promise<void> => {
    try {
      const { puzzles, codedWarnings = [], progress } = await channel.run((api) => api.parse(text));
      const pasted = draftFor(puzzles[0]);
      if (!pasted) throw new Error(words.notSudoku);
      const first = puzzles.length > 1 ? [words.isFirst(puzzles.length)] : [];
      replace(pasted, [
        ...first,
        ...codedWarnings.map(messageOf),
        ...(progress?.[0] ? [words.onlyGivens] : []),
      ]);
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
    if (text.trim() === '') refuse(words.noText);
    else if (own && own.strangers <= MOST_SLIPS) replace({ ...draft, cells: own.cells });
    else if (part) {
      insert(part, cornerFor(design, part, selected));
      show();
    } else void read(text, own);
  };

  useLayoutEffect(() => setTold(undefined), [language.value]);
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
