import './print.css';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type LayoutOptions, settingsOf } from '../../print/options.ts';
import { messageOf } from '../worker/client.ts';
import { useWork } from '../worker/use-work.ts';
import { Actions } from './actions.tsx';
import { type Form, layoutOptionsOf, loadForm, type Source, saveForm, sourceOf } from './form.ts';
import { PictureChoices } from './picture-choices.tsx';
import { Preview } from './preview.tsx';
import { PuzzleChoices } from './puzzle-choices.tsx';
import { LanguageChoices, LinkChoices, PageChoices } from './sheet-choices.tsx';
import type { PrintJob } from './work.ts';

/** Long enough to pass over the keystrokes of a word. */
const PAUSE_MS = 220;
const STOPPED = 'Stopped. Change a choice to start again.';

interface Request {
  source?: Source;
  options?: LayoutOptions;
  error?: string;
}

/** A mistake in the layout leaves the source as it is, so that mending it does not make new puzzles. */
function requestOf(form: Form, seed: number): Request {
  const request: Request = {};
  try {
    request.source = sourceOf(form, seed);
    const options = layoutOptionsOf(form);
    settingsOf(options);
    return { ...request, options };
  } catch (error) {
    return { ...request, error: messageOf(error) };
  }
}

function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function PrintPage(): JSX.Element {
  const [form, setForm] = useState(loadForm);
  const [seed, setSeed] = useState(newSeed);
  const [fonts, setFonts] = useState<File[]>([]);
  const [page, setPage] = useState(0);
  const [progress, setProgress] = useState('');
  useEffect(() => saveForm(form), [form]);

  const { source, options, error: formError } = requestOf(form, seed);
  const sourceKey = source && JSON.stringify(source);
  const puzzles = useWork(
    source,
    (api, wanted) => {
      const report = (done: number, total: number): void => setProgress(`${done} of ${total}`);
      setProgress('');
      return api.gatherExercises(wanted, proxy(report));
    },
    PAUSE_MS,
  );
  const exercises = puzzles.result?.exercises;
  const fontNames = fonts.map(({ name, lastModified }) => name + lastModified);
  const job: PrintJob | undefined = exercises &&
    options && { key: JSON.stringify([sourceKey, options, fontNames]), exercises, options, fonts };
  const preview = useWork(
    job && `${job.key} ${page}`,
    (api) => api.previewPage(job as PrintJob, page),
    PAUSE_MS,
  );

  const error =
    formError ??
    puzzles.error ??
    preview.error ??
    (puzzles.isStopped || preview.isStopped ? STOPPED : undefined);
  const isReady = preview.result !== undefined && !error;
  const waitingFor = puzzles.result ? 'Laying out the pages…' : `Preparing the puzzles… ${progress}`;
  const props = { form, change: (changes: Partial<Form>) => setForm((old) => ({ ...old, ...changes })) };
  return (
    <div class="page print-page">
      <div class="print-intro">
        <h1>Print worksheets</h1>
        <p class="muted">Sheets for a class or a whole book, with the rules and an answer key.</p>
      </div>
      <div class="stack print-form">
        <PuzzleChoices {...props} onRenew={() => setSeed(newSeed())} />
        <PageChoices {...props} />
        <LanguageChoices {...props} fonts={fonts} onFonts={setFonts} />
        <LinkChoices {...props} />
        <PictureChoices exercises={exercises} title={form.title} />
      </div>
      <div class="print-result">
        <Preview
          preview={preview.latest}
          isStale={!isReady}
          warnings={isReady ? [...(puzzles.result?.warnings ?? []), ...(preview.result?.warnings ?? [])] : []}
          onTurn={setPage}
        />
        <Actions
          job={isReady ? job : undefined}
          pageCount={preview.latest?.pageCount ?? 0}
          error={error}
          waitingFor={waitingFor}
          onStop={puzzles.result ? preview.stop : puzzles.stop}
        />
      </div>
    </div>
  );
}
