import type { JSX } from 'preact';
import type { Puzzle } from '../../data/puzzle.ts';
import { Checkbox, Select } from '../ui/fields.tsx';
import type { Bench } from './state/bench.ts';
import { withRules } from './state/draft.ts';
import { boxesOf, resized, rulesFor, sizesOf, VARIANTS, type Variant } from './state/rules.ts';

export function Setup({ bench }: { bench: Bench }): JSX.Element {
  const draft = bench.draft.value;
  const { puzzle, variant } = draft;
  const { size, parks = 0, box } = puzzle;
  const isCombined = variant === 'combined';
  const amend = (rules: Partial<Puzzle>): void => bench.change(withRules(draft, { ...puzzle, ...rules }));
  // A pasted puzzle may have a size or a box that is not on offer.
  const sizes = [...new Set([...sizesOf(variant), size])].sort((a, b) => a - b);
  const boxes = [
    ...new Set(
      [...(isCombined ? [[]] : []), ...boxesOf(size), ...(box ? [box] : [])].map((sides) => sides.join('×')),
    ),
  ];
  const parkCounts = [...Array(size).keys()].slice(isCombined ? 0 : 1);
  return (
    <div class="solver-fields">
      <Select
        label="Size"
        value={size}
        options={sizes.map((other) => [other, `${other}×${other}`])}
        onChange={(other) => bench.change(withRules(draft, resized(puzzle, other)))}
      />
      <Select
        label="Variant"
        value={variant}
        options={Object.entries(VARIANTS) as [Variant, string][]}
        onChange={(other) => bench.change(withRules(draft, rulesFor(puzzle, other), other))}
      />
      {(isCombined || parks > 0) && (
        <Select
          label="Parks in each line"
          value={parks}
          options={parkCounts.map((count) => [count, String(count || 'None')])}
          onChange={(count) => amend({ parks: count })}
        />
      )}
      {(isCombined || box) && (
        <Select
          label="Boxes, wide × tall"
          value={box?.join('×') ?? ''}
          options={boxes.map((name) => [name, name || 'None'])}
          onChange={(name) =>
            amend({ box: name ? (name.split('×').map(Number) as Puzzle['box']) : undefined })
          }
        />
      )}
      {isCombined && (
        <>
          <Checkbox
            label="Diagonals"
            checked={Boolean(puzzle.diagonals)}
            onChange={(diagonals) => amend({ diagonals })}
          />
          <Checkbox label="Sums" checked={Boolean(puzzle.sums)} onChange={(sums) => amend({ sums })} />
        </>
      )}
    </div>
  );
}
