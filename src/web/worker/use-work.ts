import { useEffect, useState } from 'preact/hooks';
import { Cancelled, type Channel, messageOf, useChannel } from './client.ts';

type Api = Parameters<Parameters<Channel['run']>[0]>[0];

/** With neither a result nor an error, the work is under way or was not asked for. */
export interface Work<Result> {
  result?: Result;
  error?: string;
}

/** Long enough that quick typing starts no work that the next key would only end. */
const PAUSE_MS = 80;

/**
 * Keeps the answer to one question up to date in a worker of its own. `question` is plain data, or a falsy value for
 * none. When it changes, the old work is ended, and its answer is never returned for the new question.
 */
export function useWork<Question, Result>(
  question: Question | false | undefined,
  ask: (api: Api, question: Question) => Promise<Result>,
): Work<Result> {
  const channel = useChannel();
  const key = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ key: string; work: Work<Result> }>();
  useEffect(() => {
    if (!question || answer?.key === key) return undefined;
    const start = (): Promise<void> =>
      channel
        .run((api) => ask(api, question))
        .then(
          (result) => setAnswer({ key, work: { result } }),
          (error) => {
            if (!(error instanceof Cancelled)) setAnswer({ key, work: { error: messageOf(error) } });
          },
        );
    const timer = setTimeout(start, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      channel.cancel();
    };
  }, [key]);
  return question && answer?.key === key ? answer.work : {};
}
