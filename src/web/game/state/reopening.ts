// Going back to a puzzle that has been played before.
import { newGame, play } from '../../../play/game.ts';
import { idOf } from '../../../play/save.ts';
import { cancelMaking, resume } from './opening.ts';
import { game, gameId } from './session.ts';
import { loadSave } from './shelf.ts';
import { putAside, type Shelved, takeUp } from './spares.ts';

/** The solved game on screen, from the start and with a new clock. */
export function playAgain(): void {
  const { puzzle, technique, moves } = game.value;
  const fresh = { ...game.value, ...newGame(puzzle) };
  putAside(gameId.value);
  resume(technique && moves[0]?.kind === 'hint' ? play(fresh, moves[0]) : fresh);
}

export function resumeShelved(shelved: Shelved): void {
  cancelMaking();
  if (shelved.key) takeUp(shelved);
  // Another tab may have played on since the game was listed.
  resume(loadSave(idOf(shelved.save)).save ?? shelved.save);
}
