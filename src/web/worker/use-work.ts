import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../message.ts';
import { Cancelled, useChannel } from './client.ts';
import type { Failure } from './failure.ts';
import type { WorkerApi } from './worker.ts';

/** What has come of the present question. With none of these, it is under way or was not asked. */
interface Outcome<Result> {
  result?: Result;
  /** With its code and facts, for a page that has its own words. */
  failure?: Failure;
  isStopped?: boolean;
}

export interface Work<Result> extends Outcome<Result> {
  /** The failure as a sentence. */
  error?: string;
  /** The last result, which may be that of an earlier question: something to show while the next is on its way. */
  latest?: Result;
  stop: () => void;
  /** Asks again after a stop or a failure. */
  retry: () => void;
}

/** Long enough that quick typing starts no work that the next key would only end. */
const PAUSE_MS = 80;

/**
 * Keeps the answer to one question up to date in a worker of its own. `question` is plain data, or a falsy value for
 * none. When it changes, the old work is ended, and its answer is never returned for the new question.
 */
export function useWork<Question, Result>(
  question: Question | false | undefined,
  ask: (api: WorkerApi, question: Question) => Promise<Result>,
  pauseMs: number = PAUSE_MS,
): Work<Result> {
  const channel = useChannel();
  const key = question ? JSON.stringify(question) : undefined;
  const [state, setState] = useState<{ key?: string; outcome?: Outcome<Result>; latest?: Result }>({});
  const outcome = key === state.key ? state.outcome : undefined;
  const settle = (next?: Outcome<Result>): void =>
    setState(({ latest }) => ({
      key,
      outcome: next,
      latest: next?.failure ? undefined : (next?.result ?? latest),
    }));

  useEffect(() => {
    if (!question || outcome) return channel.cancel();
    // The old work runs on through the pause: if it ends in time, its worker is still warm for this question.
    let isWanted = true;
    const start = (): Promise<unknown> =>
      channel
        .run((api) => ask(api, question))
        .then(
          (result) => isWanted && settle({ result }),
          (failure) => isWanted && !(failure instanceof Cancelled) && settle({ failure }),
        );
    const timer = setTimeout(start, state.key === undefined ? 0 : pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, outcome]);

  return {
    ...outcome,
    error: outcome?.failure && messageOf(outcome.failure),
    latest: state.latest,
    stop: () => key && !outcome && settle({ isStopped: true }),
    retry: () => outcome && !('result' in outcome) && settle(),
  };
}
