import './print.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import type { Exercise, Sheet } from '../../print/exercise.ts';
import { type LayoutOptions, type Settings, settingsOf } from '../../print/options.ts';
import { dealOut } from '../../print/sheets.ts';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Choices } from '../ui/fields.tsx';
import { StorageWarning } from '../ui/storage-warning.tsx';
import { readingMessageOf } from '../worker/reading-words.ts';
import { useWork } from '../worker/use-work.ts';
import { Actions } from './actions.tsx';
import { BookChoices, EarlierVolumes } from './book-choices.tsx';
import { bound } from './controls.tsx';
import { type Form, layoutOptionsOf, type Source, sourceOf } from './form.ts';
import { useFonts } from './kept-fonts.ts';
import { useForm } from './kept-form.ts';
import { useVolumes } from './kept-volumes.ts';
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
    // What the page itself shows of them, such as the names of sheets, is in its own language.
    return { ...request, options, settings: settingsOf({ ...options, lang: language.value }) };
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
  const words = local(printWords);
  const volumes = useVolumes();
  const [form, changeForm] = useForm();
  const [page, setPage] = useState(0);
  const fonts = useFonts();
  const { source, options, settings, error: formError } = requestOf(form);
  const puzzles = usePuzzles(source, volumes.list);
  const exercises = puzzles.result?.exercises;
  const { files } = fonts;
  const key = JSON.stringify([
    puzzles.key,
    options,
    files?.map(({ name, lastModified }) => name + lastModified),
  ]);
  const job: PrintJob | undefined = exercises &&
    options &&
    files && {
      key,
      exercises,
      messages: puzzles.result?.messages,
      lang: options.lang,
      options,
      fonts: files,
    };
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
          <h1>{words.heading}</h1>
          <p class="muted">{words.intro}</p>
        </div>
        <StorageWarning text={words.storageFails} />
      </div>
      <div class="stack print-form">
        <Choices
          label={words.product}
          {...bound(props, 'book')}
          options={[
            [false, words.products.sheets],
            [true, words.products.book],
          ]}
        />
        <PuzzleChoices {...props} puzzles={puzzles} />
        {form.book && <BookChoices {...props} />}
        <PageChoices {...props} />
        <LanguageChoices {...props} fonts={fonts} />
        <EarlierVolumes {...volumes} />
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
          waitingFor={exercises ? words.status.layingOut : `${words.status.preparing} ${puzzles.headway}`}
          onStop={exercises ? preview.stop : puzzles.stop}
          onRestart={restart}
        />
      </div>
    </div>
  );
}
