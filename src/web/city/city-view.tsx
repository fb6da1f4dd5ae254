import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Clue, type Grid, listClues, type Puzzle } from '../../data/puzzle.ts';
import { cityWords } from '../../language/areas/app/city.ts';
import { local, paragraph } from '../language.ts';
import { CityScene } from './city-scene.tsx';
import { ClueChooser } from './clue-chooser.tsx';
import { cityGrid, describeSight, isSamePlace, sightOf, type Viewpoint } from './sight.ts';
import './city.css';

export interface CityViewProps {
  puzzle: Puzzle;
  /** The heights placed so far; 0 is an empty lot. The givens stand in any case. */
  grid: Grid;
  /** Whenever this is another object, the camera goes to that clue. The user can still choose another. */
  clue?: Viewpoint;
}

/** The grid as a city. Load this module on demand; it fetches three.js in turn, if the browser has WebGL. */
export function CityView({ puzzle, grid, clue }: CityViewProps): JSX.Element {
  const [chosen, setChosen] = useState(clue);
  useLayoutEffect(() => setChosen(clue), [clue]);

  const clues = listClues(puzzle);
  const built = useMemo(() => cityGrid(puzzle, grid), [puzzle, grid]);
  const sight = useMemo(() => {
    const found = listClues(puzzle).find((other) => isSamePlace(other, chosen));
    return found && sightOf(built, found);
  }, [puzzle, built, chosen]);
  const toggle = (other: Clue): void => setChosen(isSamePlace(other, chosen) ? undefined : other);
  const isBare = built.flat().every((value) => value === 0);

  return (
    <section class="city" aria-label={local(cityWords).name}>
      <CityScene
        puzzle={puzzle}
        grid={built}
        sight={sight}
        onChoose={toggle}
        onLeave={() => setChosen(undefined)}
      />
      <p class="city-words" aria-live="polite">
        {sight ? describeSight(puzzle, sight) : invitation(isBare, clues.length > 0)}
      </p>
      <ClueChooser size={puzzle.size} clues={clues} chosen={sight?.clue} onChoose={toggle} />
    </section>
  );
}

function invitation(isBare: boolean, hasClues: boolean): string {
  const words = local(cityWords);
  return paragraph(isBare && words.isBare, hasClues && words.chooseClue) || words.hasNoClues;
}
