import { useLayoutEffect } from 'preact/hooks';
import type { Bench, View } from './state/bench.ts';
import type { Verdict } from './use-verdict.ts';

export interface ToolProps {
  bench: Bench;
  verdict: Verdict;
}

/** Shows `make()` on the board for as long as the calling component lives. */
export function useView(bench: Bench, make: () => View | undefined, inputs: unknown[]): void {
  useLayoutEffect(() => {
    bench.view.value = make();
    return () => {
      bench.view.value = undefined;
    };
  }, [bench.draft.value, ...inputs]);
}
