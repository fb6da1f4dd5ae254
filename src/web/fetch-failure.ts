export const FETCH_FAILURE =
  'A part of the app could not be fetched. Check the connection and reload the page: your work is kept.';

/** A failed `import()` has no class or code of its own, only these words in Chromium, Firefox, Safari and Vite. */
const BROWSERS_WORDS = [
  'dynamically imported module',
  'Importing a module script failed',
  'Unable to preload CSS',
];

export function isFetchFailure(error: unknown): boolean {
  return error instanceof Error && BROWSERS_WORDS.some((words) => error.message.includes(words));
}
