// Everything that a page can ask of the worker. Each method imports its code on first use.
import { expose } from 'comlink';

/** A function of a module that is not loaded until it is called. */
function onDemand<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Awaited<Result>> {
  return async (...args): Promise<Awaited<Result>> => await (await load())(...args);
}

const api = {
  analyze: onDemand(async () => (await import('../../solve/analyze.ts')).analyze),
  check: onDemand(async () => (await import('../../solve/check.ts')).check),
  count: onDemand(async () => (await import('../../solve/count.ts')).count),
  eliminate: onDemand(async () => (await import('../sudoku/eliminate.ts')).eliminate),
  explainWithStart: onDemand(async () => (await import('../solver/reasoning.ts')).explainWithStart),
  format: onDemand(async () => (await import('../../solve/format.ts')).format),
  generate: onDemand(async () => (await import('../../generate/generate.ts')).generate),
  hint: onDemand(async () => (await import('../../solve/hint.ts')).hint),
  hintWithStart: onDemand(async () => (await import('../solver/reasoning.ts')).hintWithStart),
  makePractice: onDemand(async () => (await import('./practice.ts')).makePractice),
  parse: onDemand(async () => (await import('../../solve/parse.ts')).parse),
  rate: onDemand(async () => (await import('../../solve/rate.ts')).rate),
  review: onDemand(async () => (await import('../../play/review.ts')).review),
  trueCandidates: onDemand(async () => (await import('../../solve/true-candidates.ts')).trueCandidates),
  gatherExercises: onDemand(async () => (await import('../print/gather.ts')).gatherExercises),
  drawPicture: onDemand(async () => (await import('../print/gather.ts')).drawPicture),
  previewPage: onDemand(async () => (await import('../print/work.ts')).previewPage),
  writePdf: onDemand(async () => (await import('../print/work.ts')).writePdf),
};

export type WorkerApi = typeof api;

expose(api);
