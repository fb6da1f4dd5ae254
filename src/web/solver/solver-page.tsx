import './solver.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { readStored, writeStored } from '../storage.ts';
import { Editor } from './editor.tsx';
import { Outlets } from './outlets.tsx';
import { PasteBox } from './paste-box.tsx';
import { Setup } from './setup.tsx';
import { Bench } from './state/bench.ts';
import { draftOf, readDraft, storedForm } from './state/draft.ts';
import { progressOf } from './state/progress.ts';
import { Tools } from './tools.tsx';

const KEY = 'solver';
const FIRST_SIZE = 5;

export function SolverPage(): JSX.Element {
  const bench = useMemo(() => new Bench(readDraft(readStored(KEY)) ?? draftOf({ size: FIRST_SIZE })), []);
  const draft = bench.draft.value;
  const progress = useMemo(() => progressOf(draft), [draft]);
  useLayoutEffect(() => {
    const { past, future } = bench.history.value;
    // Merely opening the page must not overwrite a draft that could not be read.
    if (past.length + future.length > 0) writeStored(KEY, storedForm(draft));
  }, [draft]);

  return (
    <div
      class="page solver"
      data-tool={bench.tool.value}
      data-size={draft.puzzle.size > 12 ? 'large' : 'small'}
    >
      <div class="solver-head">
        <h1>Solve your own puzzle</h1>
        <p class="muted">Stuck, or checking a draft? Type it in below.</p>
      </div>
      <section class="card stack solver-setup" aria-label="Set-up">
        <Setup bench={bench} />
        <PasteBox bench={bench} />
      </section>
      <Editor bench={bench} progress={progress} />
      <div class="stack solver-side">
        <Tools bench={bench} progress={progress} />
        <Outlets bench={bench} />
      </div>
    </div>
  );
}
