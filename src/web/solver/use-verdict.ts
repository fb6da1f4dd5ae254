// The questions that are asked of every draft as it is typed. Each has its own worker, so none waits for another.
import { useState } from 'preact/hooks';
import type { Analysis } from '../../solve/analysis/types.ts';
import type { CheckResult } from '../../solve/check.ts';
import type { CountResult } from '../../solve/count.ts';
import { useWork, type Work } from '../worker/use-work.ts';
import type { Bench } from './state/bench.ts';
import type { Standing } from './state/standing.ts';

export interface Verdict {
  check: Work<CheckResult>;
  /** Only with several solutions. */
  count?: CountResult;
  /** The check with the answers as givens; only with several solutions. */
  withAnswers?: CheckResult;
  analysis: Work<Analysis>;
  /** How long a search of this puzzle may take. */
  timeoutMs: number;
  searchLonger: () => void;
}

export const SEARCH_MS = 10_000;
const COUNTING_SHARE = 0.1;
const PATIENCE_FACTOR = 6;

export function useVerdict(bench: Bench, { answered }: Standing): Verdict {
  const { puzzle, isBlank, faults } = bench.contents.value;
  const key = JSON.stringify(puzzle);
  const [patience, setPatience] = useState<{ key: string; timeoutMs: number }>();
  const timeoutMs = patience?.key === key ? patience.timeoutMs : SEARCH_MS;
  const tool = bench.tool.value;
  const isWanted = !isBlank || tool !== undefined || answered !== undefined;
  const question = isWanted && faults.length === 0 && { puzzle, timeoutMs };

  const check = useWork(question, (api) => api.check(puzzle, { timeoutMs }));
  const status = check.result?.status;
  const isOpen = status === 'multiple';
  const count = useWork(isOpen && question, (api) =>
    api.count(puzzle, { timeoutMs: timeoutMs * COUNTING_SHARE }),
  );
  const withAnswers = useWork(isOpen && answered, (api, whole) => api.check(whole, { timeoutMs }));
  // A half-typed puzzle always has several solutions, and nobody wants to hear yet how to complete it.
  const isAnalysed = status === 'unique' || status === 'unsolvable' || (isOpen && tool === 'analysis');
  const analysis = useWork(isAnalysed && question, (api) => api.analyze(puzzle, { timeoutMs }));
  const searchLonger = (): void => setPatience({ key, timeoutMs: timeoutMs * PATIENCE_FACTOR });
  return { check, count: count.result, withAnswers: withAnswers.result, analysis, timeoutMs, searchLonger };
}
