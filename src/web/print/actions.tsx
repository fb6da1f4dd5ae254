import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../language/en/names.ts';
import { download } from '../download.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
import { MissingAnswers } from './missing-answers.tsx';
import type { PagePreview, PrintJob } from './work.ts';

interface Props {
  /** Only when it is known to print. */
  job?: PrintJob;
  preview?: PagePreview;
  error?: string;
  isStopped: boolean;
  /** What to say while there is neither a job nor an error. */
  waitingFor: string;
  onStop: () => void;
  onRestart: () => void;
}

export function fileName(title: string | undefined, ending: string): string {
  const words = title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['skyscrapers'];
  return `${words.join('-').slice(0, 60)}.${ending}`;
}

/** What the page is doing, and the button that downloads the PDF or stops the work. */
export function Actions({
  job,
  preview,
  error,
  isStopped,
  waitingFor,
  onStop,
  onRestart,
}: Props): JSX.Element {
  const channel = useChannel();
  const [writing, setWriting] = useState<string>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [job?.key]);

  async function save(chosen: PrintJob): Promise<void> {
    let isWriting = true;
    const report = (done: number, total: number): void => {
      if (isWriting) setWriting(`Writing page ${done} of ${total}…`);
    };
    setFailure(undefined);
    setWriting('Writing the PDF…');
    try {
      const pdf = await channel.run((api) => api.writePdf(chosen, proxy(report)));
      download(fileName(chosen.options.title, 'pdf'), pdf, 'application/pdf');
    } catch (cause) {
      if (!(cause instanceof Cancelled)) setFailure(messageOf(cause));
    }
    isWriting = false;
    setWriting(undefined);
  }

  const problem = error ?? failure;
  const activity = writing ?? (job || error || isStopped ? undefined : waitingFor);
  const outcome =
    job && preview
      ? `${counted(job.exercises.length, 'puzzle')} on ${counted(preview.pageCount, 'page')}`
      : 'Stopped.';
  return (
    <div class="card print-actions">
      <div class="print-warnings" aria-live="polite">
        {job && preview && <MissingAnswers messages={preview.messages} />}
      </div>
      <div role="status" class="print-status">
        {activity && (
          <>
            <Spinner /> {activity}
          </>
        )}
        {!activity && problem && <Notice tone="bad">{problem}</Notice>}
        {!activity && !problem && outcome}
      </div>
      {activity && (
        <Button kind="quiet" onClick={writing ? () => channel.cancel() : onStop}>
          Stop
        </Button>
      )}
      {isStopped && !problem && !activity && (
        <Button kind="quiet" onClick={onRestart}>
          Start again
        </Button>
      )}
      <Button
        kind="primary"
        icon="download"
        aria-disabled={!job || Boolean(writing)}
        onClick={() => job && !writing && save(job)}
      >
        Download PDF
      </Button>
    </div>
  );
}
