// Export and import of all the games and results.

import { decodeBytes } from '../../../formats/input/decode.ts';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { type Losses, readBackup, writeBackup } from '../../../play/backup.ts';
import { hasOwnMoves, idOf, type TimedGame } from '../../../play/save.ts';
import { type Merger, mergeVersions } from '../../../play/versions.ts';
import { local } from '../../language.ts';
import { askToPersist, storageFailing } from '../../storage.ts';
import { catchUp } from './session.ts';
import { listGames, listHelp, listResults, loadGame, storeGame, storeHelp, storeResult } from './shelf.ts';
import { listSpares, removeSpare, type Shelved, storeSpare } from './spares.ts';

/** How many of the file's games had each effect, and how many of its results were new or better. */
export type Imported = Record<Merger['effect'] | 'results', number> & Losses;

/** Far more than a browser stores. */
const LARGEST_FILE_MB = 50;

function isWorthKeeping({ save, discardedAt }: Shelved): boolean {
  return discardedAt === undefined && hasOwnMoves(save);
}

export function exportProgress(): string {
  const games = [...listGames(), ...listSpares()].filter(isWorthKeeping);
  return writeBackup({ games, results: listResults(), help: listHelp() });
}

function importGame(incoming: TimedGame): Merger['effect'] {
  const id = idOf(incoming.save);
  const own = [loadGame(id) ?? [], listSpares(id)].flat().filter(isWorthKeeping);
  const { effect, versions } = mergeVersions(own, incoming);
  if (effect === 'known') return effect;
  const [furthest, ...others] = versions;
  for (const { save, seconds } of others) storeSpare({ save, seconds });
  // A game is written over only once its copy is safe.
  if (others.length > 0 && storageFailing.value)
    storeSpare({ save: furthest.save, seconds: furthest.seconds });
  else {
    storeGame(furthest);
    own.forEach(removeSpare);
  }
  return effect;
}

export async function importProgress(file: File): Promise<Imported> {
  if (file.size > LARGEST_FILE_MB * 1e6)
    throw new Error(local(dialogsWords).backup.tooLarge(LARGEST_FILE_MB));
  const { games, results, help, ...losses } = readBackup(
    decodeBytes(new Uint8Array(await file.arrayBuffer())),
  );
  const imported = { new: 0, known: 0, further: 0, diverged: 0, results: 0, ...losses };
  for (const [id, assists] of help) storeHelp(id, assists);
  for (const [id, result] of results) if (storeResult(id, result)) imported.results++;
  for (const game of games) {
    storeHelp(idOf(game.save), game.save.assists);
    if (hasOwnMoves(game.save)) imported[importGame(game)]++;
  }
  catchUp({ takesTime: true });
  askToPersist();
  return imported;
}
