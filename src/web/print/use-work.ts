import { useEffect, useState } from 'preact/hooks';
import { Cancelled, type Channel, messageOf, useChannel } from '../worker/client.ts';

export interface Work<Result> {
  /** The latest result, which stays while the next is on its way. */
  result?: Result;
  /** Whether `result` or `error` belongs to the present `key`. */
  isDone: boolean;
  error?: string;
  cancel: () => void;
}

/** Long enough to pass over the keystrokes of a word. */
const PAUSE_MS = 220;

/** Runs `work` in a worker of its own whenever `key` changes, and not at all while it is undefined. */
export function useWork<Result>(
  key: string | undefined,
  work: (channel: Channel) => Promise<Result>,
): Work<Result> {
  const channel = useChannel();
  const [state, setState] = useState<{ key?: string; result?: Result; error?: string }>({});
  useEffect(() => {
    if (key === undefined || key === state.key) return channel.cancel();
    let isWanted = true;
    const start = (): void => {
      work(channel).then(
        (result) => isWanted && setState({ key, result }),
        (error) => isWanted && !(error instanceof Cancelled) && setState({ key, error: messageOf(error) }),
      );
    };
    const timer = setTimeout(start, state.key === undefined ? 0 : PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, state.key]);
  const isDone = key !== undefined && key === state.key;
  const cancel = (): void => {
    channel.cancel();
    setState({ key, error: 'Stopped. Change a choice to start again.' });
  };
  return { result: state.result, isDone, error: isDone ? state.error : undefined, cancel };
}
