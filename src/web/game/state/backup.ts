// Export and import of all the games and results.
import { decodeBytes } from '../../../formats/input/decode.ts';
import { type Losses, readBackup, writeBackup } from '../../../play/backup.ts';
import { idOf } from '../../../play/save.ts';
import { catchUp } from './session.ts';
import {
  listResults,
  listSaves,
  loadSave,
  loadSeconds,
  storeResult,
  storeSave,
  storeSeconds,
} from './shelf.ts';

/** Far more than a browser stores. */
const LARGEST_FILE_MB = 50;

export function exportProgress(): string {
  const games = listSaves().map((save) => ({ save, seconds: loadSeconds(idOf(save)) }));
  return writeBackup({ games, results: listResults() });
}

/** Returns how many of each thing the file held. */
export async function importProgress(file: File): Promise<{ games: number; results: number } & Losses> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`a progress file is at most ${LARGEST_FILE_MB} MB`);
  const { games, results, ...losses } = readBackup(decodeBytes(new Uint8Array(await file.arrayBuffer())));
  for (const [id, result] of results) storeResult(id, result);
  for (const { save, seconds } of games) {
    const own = loadSave(idOf(save)).save;
    if (own && own.moves.length > 0 && (own.playedAt >= save.playedAt || save.moves.length === 0)) continue;
    storeSave(save);
    storeSeconds(idOf(save), seconds);
  }
  catchUp();
  return { games: games.length, results: results.size, ...losses };
}
