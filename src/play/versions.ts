// One puzzle may have been played on two devices. Which game is further follows from the moves, never from clocks.
import { EMPTY } from '../data/puzzle.ts';
import { type Game, playableCells, positionOf, seek } from './game.ts';
import type { TimedGame } from './save.ts';

/** The cells that the player has answered, as they stood before any Solution. */
export function answerCount(game: Game): number {
  const isRevealed = game.moves[game.cursor - 1]?.kind === 'solution';
  const { grid } = positionOf(isRevealed ? seek(game, game.cursor - 1) : game);
  return playableCells(game.puzzle).filter(({ row, col }) => grid[row][col] !== EMPTY).length;
}

/** Whether Undo or Redo reaches, in `game`, every position of `other`. */
function continues(game: Game, other: Game): boolean {
  return JSON.stringify(game.moves.slice(0, other.moves.length)) === JSON.stringify(other.moves);
}

/** The longer history at the further of the two positions. Undefined if the games have gone different ways. */
function joined(one: TimedGame, other: TimedGame): TimedGame | undefined {
  const [long, short] = other.save.moves.length > one.save.moves.length ? [other, one] : [one, other];
  if (!continues(long.save, short.save)) return undefined;
  const checkpoints = [...new Set([...long.save.checkpoints, ...short.save.checkpoints])];
  const save = {
    ...long.save,
    cursor: Math.max(long.save.cursor, short.save.cursor),
    checkpoints: checkpoints.sort((a, b) => a - b),
  };
  return { save, seconds: Math.max(long.seconds, short.seconds) };
}

export interface Merger {
  /** `known`: it brought nothing. `further`: it carries one on. `diverged`: it stands beside the others. */
  effect: 'new' | 'known' | 'further' | 'diverged';
  /** Unless nothing has changed, the furthest is first. */
  versions: TimedGame[];
}

/** Adds a game to the versions that there are of its puzzle, and loses no move of any. */
export function mergeVersions(own: readonly TimedGame[], incoming: TimedGame): Merger {
  if (own.some(({ save }) => continues(save, incoming.save) && save.cursor >= incoming.save.cursor))
    return { effect: 'known', versions: [...own] };
  const apart = own.filter((version) => !joined(version, incoming));
  const [kin, ...otherKin] = own.filter((version) => !apart.includes(version));
  const merged = (kin && joined(kin, incoming)) ?? incoming;
  const versions = [...apart, ...otherKin.filter(({ save }) => !continues(merged.save, save)), merged].sort(
    (a, b) => answerCount(b.save) - answerCount(a.save) || b.save.cursor - a.save.cursor,
  );
  return { effect: own.length === 0 ? 'new' : kin ? 'further' : 'diverged', versions };
}
