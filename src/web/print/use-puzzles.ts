import { proxy } from 'comlink';
import { useMemo, useState } from 'preact/hooks';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local } from '../language.ts';
import { useWork, type Work } from '../worker/use-work.ts';
import type { Source } from './form.ts';
import type { Gathered } from './gather.ts';
import { choiceOf, keepPuzzles, puzzlesOf, seriesFor, showSet, startSet } from './kept-puzzles.ts';
import type { Volume } from './kept-volumes.ts';

/** Long enough to pass over the keystrokes of a word. */
export const PAUSE_MS = 220;

/** The sets of new puzzles that the present choices have had. */
export interface Sets {
  /** From 0. */
  shown: number;
  count: number;
  show: (index: number) => void;
  makeOthers: () => void;
}

export interface Puzzles extends Work<Gathered> {
  /** The same for the same puzzles. */
  key: string;
  /** "3 of 24", in a long wait. */
  headway: string;
  sets?: Sets;
}

export function usePuzzles(source: Source | undefined, volumes: readonly Volume[]): Puzzles {
  const [headway, setHeadway] = useState('');
  const [changes, setChanges] = useState(0);
  const reread = (): void => setChanges((count) => count + 1);
  const choice = source?.kind === 'new' ? choiceOf(source) : undefined;
  const series = useMemo(() => (choice ? seriesFor(choice) : undefined), [choice, changes]);
  const excluded = volumes.flatMap(({ puzzles, isExcluded }) => (isExcluded ? puzzles : []));
  const question = source && { source, excluded, id: series?.sets[series.shown].id ?? 0 };
  const work = useWork(
    question,
    async (api, { source: wanted, id }) => {
      const report = (done: number, total: number): void => setHeadway(local(shellWords).place(done, total));
      const before = choice ? puzzlesOf(choice, id) : {};
      setHeadway('');
      const gathered = await api.gatherExercises(wanted, before, excluded, proxy(report));
      if (choice && gathered.grown) {
        keepPuzzles(choice, id, before, gathered.grown);
        reread();
      }
      return gathered;
    },
    PAUSE_MS,
  );
  const sets: Sets | undefined = series && {
    shown: series.shown,
    count: series.sets.length,
    show(index) {
      showSet(series.choice, index);
      reread();
    },
    makeOthers() {
      startSet(series.choice);
      reread();
    },
  };
  return { ...work, key: JSON.stringify(question), headway, sets };
}
