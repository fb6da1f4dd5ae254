import { loadAreas } from '../../language/area.ts';
import { packed } from './failure.ts';

type Loaders = Record<string, () => Promise<(...args: never[]) => unknown>>;

type OnDemand<Table extends Loaders> = {
  [Name in keyof Table]: Awaited<ReturnType<Table[Name]>> extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** A callback is not asked: its stand-in answers to every name. */
function langOf(arg: unknown): string | undefined {
  return typeof arg === 'object' ? Object(arg).lang : undefined;
}

/**
 * Each job of a table as a function that loads it and runs it, for a worker to expose. If one of its arguments has a
 * `lang`, its sentences in that language are loaded too.
 */
export function onDemand<Table extends Loaders>(table: Table): OnDemand<Table> {
  const jobs = Object.entries(table).map(([name, load]) => [
    name,
    (...args: never[]) =>
      load()
        .then(async (job) => {
          await loadAreas(args.map(langOf).find(Boolean));
          return job(...args);
        })
        .catch((error) => Promise.reject(packed(error))),
  ]);
  return Object.fromEntries(jobs);
}
