import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { counted } from '../../language/en/names.ts';
import { Board } from '../board/board.tsx';
import { PictureButtons } from '../picture/picture-input.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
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
  const form = useRef<HTMLFormElement>(null);
  const statusId = useId();
  const inputFor = (field: DesignField): object => ({
    class: 'input',
    value: draft[field],
    'aria-invalid': field in problems,
    'aria-describedby': field in problems ? statusId : undefined,
    onInput: (event: InputEvent) =>
      onChange({ ...draft, [field]: (event.target as HTMLInputElement).value }, field),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (design) onDone();
    else form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  };

  return (
    <div class="sudoku-columns">
      <form ref={form} class="card stack" noValidate onSubmit={submit}>
        <p>How large is one box of your Sudoku, and what goes in it? The usual kind has 3×3 boxes.</p>
        <div class="sudoku-pair">
          <Field label="Box width">
            <input type="number" min={1} max={LONGEST_BOX_SIDE} {...inputFor('width')} />
          </Field>
          <Field label="Box height">
            <input type="number" min={1} max={LONGEST_BOX_SIDE} {...inputFor('height')} />
          </Field>
        </div>
        <Field label="Symbols">
          <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            {...inputFor('symbols')}
          />
        </Field>
        <Chips symbols={symbols} size={size} />
        <div class="row">
          <span class="muted">Fill with</span>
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
            <Notice>
              A {size}×{size} grid.{' '}
              {symbols.length > size
                ? `It takes the first ${counted(size, 'symbol')}, and leaves ${symbols.length - size} unused.`
                : 'Any characters will do: digits, letters or emoji.'}
            </Notice>
          ) : (
            <Notice tone="bad">{Object.values(problems).join(' ')}</Notice>
          )}
        </div>
        <Button type="submit" kind="primary">
          Grid Entry
        </Button>
        <div class="row">
          <span class="muted">Have it as text?</span>
          <PasteButton onPaste={pasting.paste} />
        </div>
        <PictureButtons />
      </form>
      {box && <Preview box={box} symbols={symbols} />}
    </div>
  );
}
