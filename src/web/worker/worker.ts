// Everything that a page can ask of the worker. Each method imports its code on first use.
import { expose } from 'comlink';
import { onDemand } from './on-demand.ts';

const api = onDemand({
  solve: async () => (await import('../../solve/solve.ts')).solve,
  check: async () => (await import('../../solve/check.ts')).check,
  count: async () => (await import('../../solve/count.ts')).count,
  trueCandidates: async () => (await import('../../solve/true-candidates.ts')).trueCandidates,
  hint: async () => (await import('../../solve/hint.ts')).hint,
  explain: async () => (await import('../../solve/explain.ts')).explain,
  walkthrough: async () => (await import('../../solve/walkthrough.ts')).walkthrough,
  rate: async () => (await import('../../solve/rate.ts')).rate,
  analyze: async () => (await import('../../solve/analyze.ts')).analyze,
  generate: async () => (await import('../../generate/generate.ts')).generate,
  parse: async () => (await import('../../solve/parse.ts')).parse,
  format: async () => (await import('../../solve/format.ts')).format,
  formatWarnings: async () => (await import('../../solve/format.ts')).formatWarnings,
  verify: async () => (await import('../../model/verify.ts')).verify,
  eliminate: async () => (await import('../sudoku/eliminate.ts')).eliminate,
  explainWithStart: async () => (await import('../solver/reasoning.ts')).explainWithStart,
  makePractice: async () => (await import('../game/make-practice.ts')).makePractice,
  review: async () => (await import('../../play/review.ts')).review,
  gatherExercises: async () => (await import('../print/gather.ts')).gatherExercises,
  readVolume: async () => (await import('../print/gather.ts')).readVolume,
  drawPicture: async () => (await import('../print/pictures.ts')).drawPicture,
  zipPictures: async () => (await import('../print/pictures.ts')).zipPictures,
  previewPage: async () => (await import('../print/work.ts')).previewPage,
  writePdf: async () => (await import('../print/work.ts')).writePdf,
});

export type WorkerApi = typeof api;

expose(api);
