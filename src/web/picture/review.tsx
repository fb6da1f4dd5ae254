import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, hasClues } from '../../data/puzzle.ts';
import { pictureWords } from '../../language/areas/app/picture.ts';
import type { Pixels } from '../../picture/types.ts';
import { clueAt, isSameCell, placeAfterKey } from '../board/places.ts';
import { local } from '../language.ts';
import { Keys } from '../solver/keys.tsx';
import { classes } from '../ui/classes.ts';
import { plainDigits } from '../ui/digits.ts';
import { Checkbox } from '../ui/fields.tsx';
import { Canvas } from './canvas.tsx';
import { contentAt, type Mending, settled, withContent } from './mending.ts';

interface Props {
  straight: Pixels;
  mending: Mending;
  onChange: (mending: Mending) => void;
  /** What is said of the reading, and what can be done with it. */
  remarks: ComponentChildren;
  children: ComponentChildren;
}

/** The straightened picture, with what was read on each place, and keys that mend the selected one. */
export function Review({ straight, mending, onChange, remarks, children }: Props): JSX.Element {
  const { puzzle, selected, doubts } = mending;
  const { size } = puzzle;
  const [hasFrame] = useState(hasClues(puzzle) || !puzzle.box);
  const lines = Array.from({ length: hasFrame ? size + 2 : size }, (_, at) => (hasFrame ? at - 1 : at));
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    [selected],
  );

  const here = contentAt(mending, selected);
  const write = (value: number): void => onChange(settled(withContent(mending, { ...here, value })));
  const moveOn = (): void => {
    const next = settled(mending);
    onChange(
      next === mending
        ? { ...mending, selected: doubts[0] ?? placeAfterKey(size, selected, 'ArrowRight', hasFrame) }
        : next,
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = placeAfterKey(size, selected, event.key, hasFrame);
    const key = plainDigits(event.key);
    if (moved) onChange({ ...mending, selected: moved });
    else if (/^\d$/.test(key) && Number(key) <= size) write(Number(key));
    else if (event.key === 'Backspace' || event.key === 'Delete') write(0);
    else if (event.key === 'Enter') moveOn();
    else return;
    event.preventDefault();
  };
  const drawPlace = (place: Cell): JSX.Element => {
    if ([place.row, place.col].every((at) => at < 0 || at === size)) return <span />;
    const { value, isAnswer } = contentAt(mending, place);
    const isDoubtful = doubts.some((doubt) => isSameCell(doubt, place));

    return (
      <button
        type="button"
        class={classes('picture-place', isDoubtful && 'doubtful', isAnswer && 'answer')}
        aria-label={local(pictureWords).place({
          place: clueAt(size, place) ?? place,
          value,
          isAnswer,
          isDoubtful,
        })}
        aria-pressed={isSameCell(selected, place)}
        tabIndex={isSameCell(selected, place) ? 0 : -1}
        onClick={() => onChange({ ...mending, selected: place })}
        onKeyDown={onKeyDown}
      >
        {(value > 0 || isDoubtful) && <span>{`${value || ''}${isDoubtful ? '?' : ''}`}</span>}
      </button>
    );
  };

  return (
    <div class="picture-columns">
      <div class="stack">
        <div ref={board} class="picture-board" style={{ '--places': lines.length }}>
          <Canvas
            pixels={straight}
            label={local(pictureWords).straightened}
            trim={hasFrame ? 0 : straight.width / (size + 2)}
          />
          {lines.flatMap((row) => lines.map((col) => drawPlace({ row, col })))}
        </div>
        <Keys
          keys={Array.from({ length: size }, (_, at) => ({
            name: String(at + 1),
            face: at + 1,
            press: () => write(at + 1),
          }))}
          onErase={() => write(0)}
          onNext={moveOn}
        />
      </div>
      <div class="stack">
        {remarks}
        <Checkbox
          label={local(pictureWords).isAnswer}
          checked={here.isAnswer}
          disabled={here.value === 0 || clueAt(size, selected) !== undefined}
          onChange={(isAnswer) => onChange(withContent(mending, { ...here, isAnswer }))}
        />
        {children}
      </div>
    </div>
  );
}
