import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { editingWords } from '../../language/areas/app/editing.ts';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import { Board } from '../board/board.tsx';
import { local, paragraph } from '../language.ts';
import { PictureButtons } from '../picture/picture-input.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { NumberInput } from '../ui/number-input.tsx';
import { PasteButton } from './paste-button.tsx';
import type { Draft } from './state/draft.ts';
import { type DesignField, isRepeat, LONGEST_BOX_SIDE, type Specification } from './state/specification.ts';
import type { Pasting } from './use-pasting.ts';

interface Props {
  draft: Draft;
  specification: Specification;
  /** Changes in a row to one field are one step for Undo. */
  onChange: (draft: Draft, field?: DesignField) => void;
  onDone: () => void;
  pasting: Pasting;
}

const ALPHABETS = [
  ['1 2 3 …', '123456789ABCDEFGHIJKLMNOP'],
  ['0 1 2 …', '0123456789ABCDEFGHIJKLMNO'],
  ['A B C …', 'ABCDEFGHIJKLMNOPQRSTUVWXY'],
];
const MOST_CHIPS = 40;

/** Each symbol as it was understood, and a gap for each that is missing. */
function Chips({ symbols, size }: { symbols: string[]; size: number }): JSX.Element {
  const length = Math.min(MOST_CHIPS, Math.max(size, symbols.length));
  return (
    <div class="chips" aria-hidden="true">
      {Array.from({ length }, (_, at) => {
        const state =
          at >= size ? 'surplus' : at >= symbols.length ? 'missing' : isRepeat(symbols, at) && 'repeat';
        return (
          <span key={at} class={classes('chip', state)}>
            {symbols[at]}
          </span>
        );
      })}
    </div>
  );
}

/** A filled grid with these boxes, of which the first box is shown. */
function Preview({ box, symbols }: Required<Pick<Specification, 'box' | 'symbols'>>): JSX.Element {
  const [width, height] = box;
  const size = width * height;
  const indices = [...Array(size).keys()];
  const valueAt = (row: number, col: number): number =>
    row < height && col < width && row * width + col < symbols.length ? row * width + col + 1 : 0;
  const givens = indices.map((row) => indices.map((col) => valueAt(row, col)));
  return (
    <div class="sudoku-preview" aria-hidden="true" inert>
      <Board puzzle={{ size, box, symbols, givens }} />
    </div>
  );
}

export function SpecificationPage({ draft, specification, onChange, onDone, pasting }: Props): JSX.Element {
  const { design, box, symbols, problems } = specification;
  const size = box ? box[0] * box[1] : symbols.length;
  const words = local(sudokuWords).specification;
  const form = useRef<HTMLFormElement>(null);
  const statusId = useId();
  const validityOf = (field: DesignField): object => ({
    'aria-invalid': field in problems,
    'aria-describedby': field in problems ? statusId : undefined,
  });
  const write = (field: DesignField, text: string): void => onChange({ ...draft, [field]: text }, field);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (design) onDone();
    else form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  };

  return (
    <div class="sudoku-columns">
      <form ref={form} class="card stack" noValidate onSubmit={submit}>
        <p>{words.question}</p>
        <div class="sudoku-pair">
          {(['width', 'height'] as const).map((side) => (
            <Field key={side} label={words[side]}>
              <NumberInput
                min={1}
                max={LONGEST_BOX_SIDE}
                value={draft[side]}
                onChange={(text) => write(side, text)}
                {...validityOf(side)}
              />
            </Field>
          ))}
        </div>
        <Field label={local(editingWords).symbols}>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            class="input"
            value={draft.symbols}
            onInput={(event) => write('symbols', event.currentTarget.value)}
            {...validityOf('symbols')}
          />
        </Field>
        <Chips symbols={symbols} size={size} />
        <div class="row">
          <span class="muted">{words.fillWith}</span>
          {ALPHABETS.map(([label, alphabet]) => (
            <Button
              key={label}
              small
              disabled={!box}
              onClick={() => onChange({ ...draft, symbols: alphabet.slice(0, size) })}
            >
              {label}
            </Button>
          ))}
        </div>
        <div role="status" class="stack" id={statusId}>
          {pasting.note && <Notice tone={pasting.note.tone}>{pasting.note.text}</Notice>}
          {design ? (
            <Notice>{words.summary(size, symbols.length - size)}</Notice>
          ) : (
            <Notice tone="bad">{paragraph(...Object.values(problems))}</Notice>
          )}
        </div>
        <Button type="submit" kind="primary">
          {local(sudokuWords).pages.entry}
        </Button>
        <div class="row">
          <span class="muted">{words.haveText}</span>
          <PasteButton onPaste={pasting.paste} />
        </div>
        <PictureButtons />
      </form>
      {box && <Preview box={box} symbols={symbols} />}
    </div>
  );
}
