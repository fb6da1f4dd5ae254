// Everything that a page can ask of the worker. Each method imports its code on first use.
import { expose } from 'comlink';
import { loadJob, onDemand } from '../../jobs/jobs.ts';

const api = onDemand({
  ...loadJob,
  eliminate: async () => (await import('../sudoku/eliminate.ts')).eliminate,
  explainWithStart: async () => (await import('../solver/reasoning.ts')).explainWithStart,
  hintWithStart: async () => (await import('../solver/reasoning.ts')).hintWithStart,
  makePractice: async () => (await import('./practice.ts')).makePractice,
  review: async () => (await import('../../play/review.ts')).review,
  gatherExercises: async () => (await import('../print/gather.ts')).gatherExercises,
  drawPicture: async () => (await import('../print/gather.ts')).drawPicture,
  previewPage: async () => (await import('../print/work.ts')).previewPage,
  writePdf: async () => (await import('../print/work.ts')).writePdf,
});

export type WorkerApi = typeof api;

expose(api);
