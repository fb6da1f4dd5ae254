import type { JSX } from 'preact';
import { lessonWords } from '../../../language/areas/app/lesson.ts';
import { seenLots } from '../../../model/sight.ts';
import { local } from '../../language.ts';
import { classes } from '../../ui/classes.ts';

interface StreetProps {
  heights: readonly number[];
  /** What stands at the viewer's end. */
  clue: string;
  /** Whether to tell which buildings are seen. */
  lit: boolean;
  picked?: readonly number[];
  onPick: (at: number) => void;
}

/** One row of buildings from the side, looked at from the left. */
export function Street({ heights, clue, lit, picked = [], onPick }: StreetProps): JSX.Element {
  const seen = seenLots(heights);
  return (
    <div class="street">
      <span class="onlooker">
        <svg viewBox="0 0 40 20" aria-hidden="true">
          <path d="M2 10Q11 0 20 10 11 20 2 10zM25 10h13m-4-4 4 4-4 4" />
          <circle cx="12" cy="10" r="2.5" />
        </svg>
        {clue}
      </span>
      {heights.map((height, at) => (
        <button
          key={at}
          type="button"
          class={classes('house', lit && seen[at] && 'seen')}
          style={{ '--storeys': height }}
          aria-pressed={picked.includes(at)}
          onClick={() => onPick(at)}
        >
          <b>{height}</b> <small>{lit && local(lessonWords)[seen[at] ? 'seen' : 'hidden']}</small>
        </button>
      ))}
    </div>
  );
}
