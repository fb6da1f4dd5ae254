import type { JSX } from 'preact';
import { LEVELS } from '../../../data/puzzle.ts';
import { Button } from '../../ui/button.tsx';
import { listPracticeTechniques } from '../practice-boards.ts';
import { closing } from '../state/dialog.ts';
import { practise } from '../state/opening.ts';

export function Practice(): JSX.Element {
  const techniques = listPracticeTechniques();
  const levels = LEVELS.filter((level) => techniques.some((technique) => technique.level === level));
  return (
    <>
      <p>
        You get a new puzzle, played up to the moment when this technique is the easiest way on. A rare one
        can take some time to find.
      </p>
      {levels.map((level) => (
        <section key={level} class="stack">
          <h3 class="eyebrow">{level}</h3>
          <div class="row">
            {techniques
              .filter((technique) => technique.level === level)
              .map(({ id, title }) => (
                <Button key={id} small onClick={closing(() => practise(id))}>
                  {title}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
