import type { JSX } from 'preact';
import { LEVELS } from '../../data/puzzle.ts';
import { usualBox } from '../../formats/shapes.ts';
import { levelName } from '../../play/describe.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Choices, Select } from '../ui/fields.tsx';
import { bound, type FormProps, Section, Switch, TextField } from './controls.tsx';
import type { Kind } from './form.ts';

const KINDS: [Kind, string][] = [
  ['skyscrapers', 'Skyscrapers'],
  ['boxes', 'Skyscraper Sudoku'],
  ['sudoku', 'Sudoku'],
  ['line', 'Single line'],
];

function sizesOf(kind: Kind): number[] {
  const sizes = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  if (kind === 'sudoku') return [...sizes.filter(usualBox), 16];
  return kind === 'boxes' ? sizes.filter(usualBox) : sizes;
}

function Variants(props: FormProps): JSX.Element | null {
  const { kind } = props.form;
  if (kind === 'line') return null;
  if (kind === 'sudoku') return <Switch {...props} name="diagonals" label="Diagonals" />;
  return (
    <div class="print-pair">
      <Switch {...props} name="allClues" label="Every clue" />
      <Switch {...props} name="noGivens" label="No given cells" />
      <Switch {...props} name="diagonals" label="Diagonals" />
      <Switch {...props} name="sums" label="Sums" />
    </div>
  );
}

function NewPuzzles({ onRenew, ...props }: FormProps & { onRenew: () => void }): JSX.Element {
  const { form, change } = props;
  const chooseKind = (kind: Kind): void => {
    const sizes = sizesOf(kind);
    change({ kind, size: sizes.find((size) => size >= form.size) ?? sizes[sizes.length - 1] });
  };
  return (
    <>
      <div class="print-pair">
        <Select label="Kind" value={form.kind} options={KINDS} onChange={chooseKind} />
        <Select
          label="Size"
          {...bound(props, 'size')}
          options={sizesOf(form.kind).map((size) => [size, `${size}×${size}`])}
        />
        <Select
          label={form.rising ? 'Up to level' : 'Level'}
          {...bound(props, 'level')}
          options={LEVELS.map((level) => [level, levelName(level)])}
        />
        <TextField
          {...props}
          name="count"
          label={form.pupils.trim() ? 'How many each' : 'How many'}
          inputMode="numeric"
        />
        {(form.kind === 'skyscrapers' || form.kind === 'boxes') && (
          <Select
            label="Parks in each row"
            {...bound(props, 'parks')}
            options={[
              [0, 'None'],
              [1, '1'],
              [2, '2'],
            ]}
          />
        )}
        <Button class="print-renew" icon="restart" onClick={onRenew}>
          Make others
        </Button>
      </div>
      <Variants {...props} />
    </>
  );
}

export function PuzzleChoices({ onRenew, ...props }: FormProps & { onRenew: () => void }): JSX.Element {
  const { source, rising, level } = props.form;
  // A climb needs somewhere to go.
  const chooseRising = (on: boolean): void =>
    props.change({ rising: on, level: on && level === 'easy' ? 'hard' : level });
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
      {source === 'new' && <NewPuzzles {...props} onRenew={onRenew} />}
      {source === 'collection' && (
        <>
          <TextField {...props} name="numberList" label="Collection numbers" placeholder="1-8, 734" />
          <p class="print-note">
            1–500 are 4×4, 501–1000 are 5×5, and so on up to 3000. Each 500 starts easy.
          </p>
        </>
      )}
      {source === 'own' && <TextField {...props} name="text" label="Puzzles, in any format" rows={5} />}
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
