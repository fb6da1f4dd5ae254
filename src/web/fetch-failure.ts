/** The message of an error that stands for any part which could not be fetched. It is never shown. */
export const FETCH_FAILURE = 'fetch-failure';

/** A failed `import()` has no class or code of its own, only these words in Chromium, Firefox, Safari and Vite. */
const BROWSERS_WORDS = [
  'dynamically imported module',
  'Importing a module script failed',
  'Unable to preload CSS',
];

export function isFetchFailure(error: unknown): boolean {
  return (
    error instanceof Error &&
    [FETCH_FAILURE, ...BROWSERS_WORDS].some((words) => error.message.includes(words))
  );
}
