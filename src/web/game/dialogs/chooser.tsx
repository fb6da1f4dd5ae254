import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../../data/puzzle.ts';
import { levelName } from '../../../play/describe.ts';
import {
  isFromCollection,
  sizesOf,
  VARIANT_NAMES,
  type VariantName,
  type Wish,
} from '../../../play/wishes.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { closing } from '../state/dialog.ts';
import { dealFor } from '../state/opening.ts';
import { changeSettings, settings } from '../state/settings.ts';

const VARIANTS: Record<VariantName, [title: string, rule: string]> = {
  plain: ['Skyscrapers', 'Each clue counts the buildings seen from its side.'],
  parks: ['Parks', 'Each row and column has one park, which is never seen and hides nothing.'],
  diagonals: ['Diagonals', 'The two long diagonals also hold every height once.'],
  sums: ['Sums', 'Each clue adds up the heights that it sees.'],
  'single-line': ['Single line', 'One clue and one row to fill. The columns below rule heights out.'],
  'skyscraper-sudoku': ['Skyscraper Sudoku', 'Clues around the edge, and boxes that hold every height once.'],
  sudoku: ['Sudoku', 'Rows, columns and boxes, without clues.'],
};

/** A generated puzzle needs a size, and one that its variant has. */
function settled(wish: Wish): Wish {
  if (isFromCollection(wish) || sizesOf(wish.variant).includes(wish.size ?? 0)) return wish;
  return { ...wish, size: wish.variant === 'sudoku' ? 9 : 6 };
}

export function Chooser(): JSX.Element {
  const [wish, setWish] = useState<Wish>(settings.value.wish);
  const change = (changes: Partial<Wish>): void => setWish(settled({ ...wish, ...changes }));
  const sizes = sizesOf(wish.variant).map((size): [number, string] => [size, String(size)]);
  const start = async (): Promise<void> => {
    // A kind that cannot be made must not become what "New game" tries every time.
    if (await dealFor(wish)) changeSettings({ wish });
  };
  return (
    <>
      <Choices
        label="Variant"
        value={wish.variant}
        options={VARIANT_NAMES.map((name) => [name, VARIANTS[name][0]])}
        onChange={(variant) => change({ variant })}
      />
      <p class="muted variant-rule">{VARIANTS[wish.variant][1]}</p>
      <Choices<number | undefined>
        label="Size"
        value={wish.size}
        options={isFromCollection(wish) ? [[undefined, 'Any'], ...sizes] : sizes}
        onChange={(size) => change({ size })}
      />
      <Choices<Level | undefined>
        label="Level"
        value={wish.level}
        options={[[undefined, 'Any'], ...LEVELS.map((level): [Level, string] => [level, levelName(level)])]}
        onChange={(level) => change({ level })}
      />
      {wish.variant === 'plain' && (
        <Choices
          label="Source"
          value={wish.fresh}
          options={[
            [false, 'The collection'],
            [true, 'Freshly generated'],
          ]}
          onChange={(fresh) => change({ fresh })}
        />
      )}
      <Button kind="primary" onClick={closing(start)}>
        Start
      </Button>
      <p class="muted">New game will deal more like it.</p>
    </>
  );
}
