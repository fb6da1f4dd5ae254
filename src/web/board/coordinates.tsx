import type { JSX } from 'preact';
import type { Cell } from '../../data/puzzle.ts';
import { describingWords } from '../../language/areas/describing.ts';
import { local } from '../language.ts';
import { classes } from '../ui/classes.ts';

/** "c1, c2…" above the board and "r1, r2…" beside it, as the language names cells. Bare numbers would pass for clues. */
export function Coordinates({ size, lit }: { size: number; lit?: Cell }): JSX.Element {
  const { rowTag, columnTag } = local(describingWords).pictures;
  return (
    <>
      {(['row', 'col'] as const).map((axis) => (
        <div key={axis} class={`coordinates coordinates-${axis}`} aria-hidden="true">
          {Array.from({ length: size }, (_, at) => (
            <span key={at} class={classes(lit?.[axis] === at && 'lit')}>
              {axis === 'row' ? rowTag(at) : columnTag(at)}
            </span>
          ))}
        </div>
      ))}
    </>
  );
}
