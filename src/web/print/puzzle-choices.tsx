import type { JSX } from 'preact';
import { Checkbox, Choices } from '../ui/fields.tsx';
import { bound, type FormProps, Section, TextField } from './controls.tsx';
import { NewPuzzles } from './new-puzzles.tsx';
import { OwnPuzzles } from './own-puzzles.tsx';
import type { Puzzles } from './use-puzzles.ts';

export function PuzzleChoices({ puzzles, ...props }: FormProps & { puzzles: Puzzles }): JSX.Element {
  const { source, rising, level } = props.form;
  // A climb needs somewhere to go.
  const chooseRising = (on: boolean): void =>
    props.change({ rising: on, ...(on && level !== 'easy' && { topLevel: level }) });
  return (
    <Section title="Puzzles" open>
      <Choices
        label="Take them from"
        {...bound(props, 'source')}
        options={[
          ['new', 'New ones'],
          ['collection', 'The collection'],
          ['own', 'My own'],
        ]}
      />
      {source === 'new' && <NewPuzzles {...props} sets={puzzles.sets} />}
      {source === 'collection' && (
        <>
          <TextField {...props} name="numberList" label="Collection numbers" placeholder="1-8, 734" />
          <p class="print-note">
            1–500 are 4×4, 501–1000 are 5×5, and so on up to 3000. Each 500 starts easy.
          </p>
        </>
      )}
      {source === 'own' && <OwnPuzzles {...props} read={puzzles.result} />}
      <Checkbox label="Rising difficulty" checked={rising} onChange={chooseRising} />
      <TextField
        {...props}
        name="pupils"
        label="A different sheet for each pupil"
        placeholder="How many pupils, or their names"
        rows={1}
      />
    </Section>
  );
}
