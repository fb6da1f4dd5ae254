import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import { download } from '../download.ts';
import { local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
import { Warnings } from './warnings.tsx';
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
  const parts = title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['skyscrapers'];
  return `${parts.join('-').slice(0, 60)}.${ending}`;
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
  const words = local(printWords).status;
  const channel = useChannel();
  const [writing, setWriting] = useState<string>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [job?.key]);

  async function save(chosen: PrintJob): Promise<void> {
    let isWriting = true;
    const report = (done: number, total: number): void => {
      if (isWriting) setWriting(words.writingPage(done, total));
    };
    setFailure(undefined);
    setWriting(words.writing);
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
  const outcome = job && preview ? words.ready(job.exercises.length, preview.pageCount) : words.stopped;
  return (
    <div class="card print-actions">
      <div class="print-warnings" aria-live="polite">
        {job && preview && <Warnings messages={preview.messages} />}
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
          {words.stop}
        </Button>
      )}
      {isStopped && !problem && !activity && (
        <Button kind="quiet" onClick={onRestart}>
          {words.restart}
        </Button>
      )}
      <Button
        kind="primary"
        icon="download"
        aria-disabled={!job || Boolean(writing)}
        onClick={() => job && !writing && save(job)}
      >
        {words.download}
      </Button>
    </div>
  );
}
