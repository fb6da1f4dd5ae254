// Everything that a page can ask of the worker. Each method imports its code on first use.
import { expose } from 'comlink';

/** A function of a module that is not loaded until it is called. */
function onDemand<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Awaited<Result>> {
  return async (...args): Promise<Awaited<Result>> => await (await load())(...args);
}

const api = {
  verify: onDemand(async () => (await import('../../model/verify.ts')).verify),
};

export type WorkerApi = typeof api;

expose(api);
