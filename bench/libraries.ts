// The built library, and that of the last release, which is timed beside it as one more peer.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Comparison, millisecondsOf, summarize } from './harness.ts';

export type Library = typeof import('../src/index.ts');

const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));
const TURNS = 10;

const libraryIn = (folder: string): Promise<Library> =>
  import(pathToFileURL(join(folder, 'dist/lib/index.js')).href);
const commandIn = (folder: string): string => join(folder, 'dist/cli/main.cjs');

const releaseFolder = process.env.PEER_RELEASE;

export const library: Library = await libraryIn(OWN_FOLDER);
/** Ours, and then the release if there is one. */
export const libraries: Library[] = releaseFolder ? [library, await libraryIn(releaseFolder)] : [library];

export const COMMAND: string = commandIn(OWN_FOLDER);
export const RELEASE_COMMAND: string | undefined = releaseFolder && commandIn(releaseFolder);

/**
 * Times each item on both libraries. They take turns over tenths of the items, so that a change in the machine's
 * speed hits both. `isRight` judges our answers, outside the time.
 */
export function timeBoth<Item, Answer>(
  items: readonly Item[],
  ask: (library: Library, item: Item) => Answer,
  isRight?: (answer: Answer, item: Item) => boolean,
): Pick<Comparison, 'ours' | 'release'> {
  const sides = libraries.map((asked) => ({ asked, times: [] as number[] }));
  const share = Math.ceil(items.length / TURNS);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { asked, times } of turn % 2 === 0 ? sides : sides.toReversed()) {
      for (const item of items.slice(turn * share, (turn + 1) * share)) {
        let answer!: Answer;
        times.push(
          millisecondsOf(() => {
            answer = ask(asked, item);
          }),
        );
        if (asked === library && isRight?.(answer, item) === false) {
          throw new Error(`a wrong answer for ${JSON.stringify(item)}`);
        }
      }
    }
  }
  const [ours, release] = sides.map(({ times }) => summarize(times));
  return { ours, release };
}
