// A puzzle as the worker writes it in some format.
import type { JSX } from 'preact';
import type { Message } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import type { FormatName } from '../../formats/names.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Pending } from '../solver/panels/pending.tsx';
import { Notice } from '../ui/notice.tsx';
import { useWork, type Work } from '../worker/use-work.ts';

type Written = Work<{ text: string; warnings: Message[] }>;

/** For the search that a link's answer check needs. */
const SEARCH_MS = 20_000;

export function useWritten(puzzle: Puzzle, name: FormatName): Written {
  const options = { lang: language.value, timeoutMs: SEARCH_MS };
  return useWork({ puzzle, name, options }, async (api) => ({
    text: await api.format(puzzle, name, options),
    warnings: await api.formatWarnings(puzzle, name, options),
  }));
}

/** That it is under way, why it failed, or its warnings. */
export function WritingNews({ written: { result, error } }: { written: Written }): JSX.Element {
  return (
    <div aria-live="polite">
      {!result && <Pending error={error} doing={local(solverWords).outlets.writing} />}
      {result?.warnings.map((warning) => (
        <Notice key={warning.text} tone="warning">
          {messageOf(warning)}
        </Notice>
      ))}
    </div>
  );
}
