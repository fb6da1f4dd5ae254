import type { JSX } from 'preact';
import { type Clue, SIDES } from '../../data/puzzle.ts';
import { cityWords } from '../../language/areas/app/city.ts';
import { local } from '../language.ts';
import { isSamePlace } from './sight.ts';

interface Props {
  size: number;
  clues: Clue[];
  chosen: Clue | undefined;
  onChoose(clue: Clue): void;
}

/** A row of buttons for each side, in the order in which the clues stand on the board. */
export function ClueChooser({ size, clues, chosen, onChoose }: Props): JSX.Element {
  const sides = SIDES.filter((side) => clues.some((clue) => clue.side === side));
  return (
    <div class="city-chooser" style={{ '--city-size': size }}>
      {sides.map((side) => (
        <div key={side} class="city-side">
          <span aria-hidden="true">{local(cityWords).sides[side]}</span>
          <div>
            {clues
              .filter((clue) => clue.side === side)
              .map((clue) => (
                <button
                  key={clue.index}
                  type="button"
                  aria-label={local(cityWords).lookFrom(clue)}
                  aria-pressed={isSamePlace(clue, chosen)}
                  onClick={() => onChoose(clue)}
                >
                  {clue.value}
                </button>
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
