export const PLAYING = {
  'not-progress-file': ({ isJson }: { isJson: boolean }): string =>
    `this is not a whole progress file: ${isJson ? 'the game did not write it' : 'it is cut off, or is not JSON'}`,
  'progress-version': ({ version }: { version: number }): string =>
    `this progress file has version ${version}, which needs a newer release`,
};
