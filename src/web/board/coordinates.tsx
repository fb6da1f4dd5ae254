import type { JSX } from 'preact';
import type { Cell } from '../../data/puzzle.ts';
import { classes } from '../ui/classes.ts';

/** "c1, c2…" above the board and "r1, r2…" beside it. The letter keeps them from being taken for clues. */
export function Coordinates({ size, lit }: { size: number; lit?: Cell }): JSX.Element {
  return (
    <>
      {(['row', 'col'] as const).map((axis) => (
        <div key={axis} class={`coordinates coordinates-${axis}`} aria-hidden="true">
          {Array.from({ length: size }, (_, at) => (
            <span key={at} class={classes(lit?.[axis] === at && 'lit')}>
              {axis[0]}
              {at + 1}
            </span>
          ))}
        </div>
      ))}
    </>
  );
}
