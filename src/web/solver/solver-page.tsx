import './solver.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { solverWords } from '../../language/areas/app/solver.ts';
import { JournalNotices } from '../journal/controls.tsx';
import { useJournal } from '../journal/use-journal.ts';
import { language, local } from '../language.ts';
import { PictureButtons } from '../picture/picture-input.tsx';
import { SolverPictures } from '../picture/solver-pictures.tsx';
import { Editor } from './editor.tsx';
import { Outlets } from './outlets.tsx';
import { PasteBox } from './paste-box.tsx';
import { Setup } from './setup.tsx';
import { Bench } from './state/bench.ts';
import { standingOf } from './state/standing.ts';
import { SOLVER_DRAFTS } from './state/stored.ts';
import { Tools } from './tools.tsx';

/** As in solver.css. A tool's words are then below the board, and both must be in sight. */
const ONE_COLUMN = '(max-width: 55.99rem)';

export function SolverPage(): JSX.Element {
  const journal = useJournal(SOLVER_DRAFTS);
  const bench = useMemo(() => new Bench(journal), [journal]);
  const contents = bench.contents.value;
  const standing = useMemo(() => standingOf(contents), [contents, language.value]);
  const words = local(solverWords);
  useLayoutEffect(() => {
    bench.refusal.value = undefined;
  }, [language.value]);
  const tool = bench.tool.value;
  useLayoutEffect(() => {
    if (tool && matchMedia(ONE_COLUMN).matches) document.querySelector('.solver-surface')?.scrollIntoView();
  }, [tool]);

  return (
    <div class="page solver" data-tool={tool} data-size={contents.puzzle.size > 12 ? 'large' : 'small'}>
      <div class="solver-head">
        <h1>{words.heading}</h1>
        <p class="muted">{words.invitation}</p>
      </div>
      <section class="card stack solver-setup" aria-label={words.setup.name}>
        <Setup bench={bench} />
        <PasteBox bench={bench} />
        <PictureButtons />
        <SolverPictures bench={bench} />
      </section>
      <Editor bench={bench} standing={standing} />
      <div class="stack solver-side">
        <JournalNotices journal={journal} advice={words.howToKeep} />
        <Tools bench={bench} standing={standing} />
        <Outlets bench={bench} />
      </div>
    </div>
  );
}
