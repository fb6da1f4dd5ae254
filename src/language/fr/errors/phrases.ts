// Parts that many errors share.
import type { Side } from '../../../data/puzzle.ts';
import { listInWords, quoted, SIDE_ORIGINS } from '../names.ts';

/** "une grille 6×6". */
export const square = (size: number): string => `une grille ${size}×${size}`;

/** "le côté du haut". */
export const sideName = (side: Side): string => `le côté ${SIDE_ORIGINS[side]}`;

export const boxShape = ([width, height]: readonly number[]): string =>
  `de ${width} de large sur ${height} de haut`;

/** Values that must be typed as they are. */
export function oneOf(choices: readonly unknown[]): string {
  return listInWords(
    choices.map((choice) => (typeof choice === 'string' ? `"${choice}"` : String(choice))),
    'or',
  );
}

/** It needs no agreement with `what`. */
export function wrong(what: string, found: unknown, needed: string): string {
  return `${what} : il faut ${needed}, et non ${quoted(found)}`;
}
