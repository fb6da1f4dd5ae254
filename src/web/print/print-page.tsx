import './print.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Exercise, Sheet } from '../../print/exercise.ts';
import { type LayoutOptions, type Settings, settingsOf } from '../../print/options.ts';
import { dealOut } from '../../print/sheets.ts';
import { messageOf } from '../message.ts';
import { StorageWarning } from '../ui/storage-warning.tsx';
import { readingMessageOf } from '../worker/reading-words.ts';
import { useWork } from '../worker/use-work.ts';
import { Actions } from './actions.tsx';
import { type Form, layoutOptionsOf, type Source, sourceOf } from './form.ts';
import { useFonts } from './kept-fonts.ts';
import { useForm } from './kept-form.ts';
import { PictureChoices } from './picture-choices.tsx';
import { Preview } from './preview.tsx';
import { PuzzleChoices } from './puzzle-choices.tsx';
import { LanguageChoices, LinkChoices, PageChoices } from './sheet-choices.tsx';
import { PAUSE_MS, usePuzzles } from './use-puzzles.ts';
import type { PrintJob } from './work.ts';

interface Request {
  source?: Source;
  options?: LayoutOptions;
  settings?: Settings;
  error?: string;
}

/** A mistake in the layout leaves the source as it is, so that work on the puzzles goes on. */
function requestOf(form: Form): Request {
  const request: Request = {};
  try {
    request.source = sourceOf(form);
    const options = layoutOptionsOf(form);
    return { ...request, options, settings: settingsOf(options) };
  } catch (error) {
    return { ...request, error: messageOf(error) };
  }
}

/** Puzzles that cannot be shared out make no sheets, but each still has its picture. */
function sheetsOf(exercises: readonly Exercise[], settings: Settings): Sheet[] {
  const isEven = exercises.length % settings.pupils.length === 0;
  return dealOut(exercises, isEven ? settings : { ...settings, pupils: [] });
}

export function PrintPage(): JSX.Element {
  const [form, changeForm] = useForm();
  const [page, setPage] = useState(0);
  const fonts = useFonts();
  const { source, options, settings, error: formError } = requestOf(form);
  const puzzles = usePuzzles(source);
  const exercises = puzzles.result?.exercises;
  const { files } = fonts;
  const key = JSON.stringify([
    puzzles.key,
    options,
    files?.map(({ name, lastModified }) => name + lastModified),
  ]);
  const job: PrintJob | undefined = exercises &&
    options &&
    files && { key, exercises, options, fonts: files };
  const preview = useWork(job && `${key} ${page}`, (api) => api.previewPage(job as PrintJob, page), PAUSE_MS);

  const isStopped = Boolean(puzzles.isStopped || preview.isStopped);
  const failure = puzzles.failure ?? preview.failure;
  const error = formError ?? (failure && readingMessageOf(failure));
  const isReady = preview.result !== undefined && !error;
  const restart = (): void => {
    puzzles.retry();
    preview.retry();
  };
  const change = (changes: Partial<Form>): void => {
    changeForm(changes);
    if (isStopped) restart();
  };
  const props = { form, change };
  return (
    <div class="page print-page">
      <div class="stack print-intro">
        <div>
          <h1>Print worksheets</h1>
          <p class="muted">Sheets for a class or a whole book, with the rules and an answer key.</p>
        </div>
        <StorageWarning text="This browser’s storage is full or blocked, so these puzzles and choices will last only until the page closes. Download the PDF with its answer key." />
      </div>
      <div class="stack print-form">
        <PuzzleChoices {...props} puzzles={puzzles} />
        <PageChoices {...props} />
        <LanguageChoices {...props} fonts={fonts} />
        <LinkChoices {...props} />
        <PictureChoices
          {...props}
          settings={settings}
          sheets={exercises && settings && sheetsOf(exercises, settings)}
        />
      </div>
      <div class="print-result">
        <Preview preview={preview.latest} isStale={!isReady} onTurn={setPage} />
        <Actions
          job={isReady ? job : undefined}
          preview={preview.result}
          error={error}
          isStopped={isStopped}
          waitingFor={exercises ? 'Laying out the pages…' : `Preparing the puzzles… ${puzzles.headway}`}
          onStop={exercises ? preview.stop : puzzles.stop}
          onRestart={restart}
        />
      </div>
    </div>
  );
}
