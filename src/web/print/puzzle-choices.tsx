import type { JSX } from 'preact';
import { printWords } from '../../language/areas/app/print.ts';
import { local } from '../language.ts';
import { Checkbox, Choices, optionsOf } from '../ui/fields.tsx';
import { bound, type FormProps, Section, TextField } from './controls.tsx';
import { NewPuzzles } from './new-puzzles.tsx';
import { OwnPuzzles } from './own-puzzles.tsx';
import type { Puzzles } from './use-puzzles.ts';

export function PuzzleChoices({ puzzles, ...props }: FormProps & { puzzles: Puzzles }): JSX.Element {
  const { source, rising, level, book } = props.form;
  const words = local(printWords).puzzles;
  // A climb needs somewhere to go.
  const chooseRising = (on: boolean): void =>
    props.change({ rising: on, ...(on && !book && level !== 'easy' && { topLevel: level }) });
  return (
    <Section title={words.title} open>
      <Choices label={words.source} {...bound(props, 'source')} options={optionsOf(words.sources)} />
      {source === 'new' && <NewPuzzles {...props} sets={puzzles.sets} />}
      {source === 'collection' && (
        <>
          <TextField {...props} name="numberList" label={words.numbers} placeholder="1-8, 734" />
          <p class="print-note">{words.numbersNote}</p>
        </>
      )}
      {source === 'own' && <OwnPuzzles {...props} read={puzzles.result} />}
      <Checkbox label={words.rising} checked={rising} onChange={chooseRising} />
      {!book && (
        <TextField {...props} name="pupils" label={words.pupils} placeholder={words.pupilsHint} rows={1} />
      )}
    </Section>
  );
}
