import type { JSX } from 'preact';
import { LEVELS } from '../../../data/puzzle.ts';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { language, local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { listPracticeTechniques } from '../practice-boards.ts';
import { closing } from '../state/dialog.ts';
import { practise } from '../state/opening.ts';

export function Practice(): JSX.Element {
  const techniques = listPracticeTechniques(language.value);
  const levels = LEVELS.filter((level) => techniques.some((technique) => technique.level === level));
  return (
    <>
      <p>{local(dialogsWords).practice}</p>
      {levels.map((level) => (
        <section key={level} class="stack">
          <h3 class="eyebrow">{local(shellWords).levels[level]}</h3>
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
