import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../data/puzzle.ts';
import { listKinds, OFFERS, PLAIN_KIND } from '../../../generate/offers/offers.ts';
import { capitalized } from '../../../language/en/names.ts';
import { isFromCollection, type Wish } from '../../../play/wishes.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { closing } from '../state/dialog.ts';
import { dealFor } from '../state/opening.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { levelsOf, settled, sizesFor, takesRule } from '../state/wish-options.ts';

function MoreRules({
  wish,
  onChange,
}: {
  wish: Wish;
  onChange: (rules: string[]) => void;
}): JSX.Element | null {
  const { rules = [] } = wish;
  const [startsOpen] = useState(rules.length > 0);
  const offered = Object.keys(OFFERS).filter((name) => takesRule({ ...wish, rules: [] }, name));
  if (offered.length === 0) return null;
  return (
    <details class="shelf" open={startsOpen}>
      <summary>
        Add rules <span class="muted">{rules.map((name) => OFFERS[name].label).join(', ')}</span>
      </summary>
      <div class="more-rules">
        {offered.map((name) => (
          <Checkbox
            key={name}
            label={OFFERS[name].label}
            checked={rules.includes(name)}
            disabled={!rules.includes(name) && !takesRule(wish, name)}
            onChange={(isOn) => onChange(isOn ? [...rules, name] : rules.filter((other) => other !== name))}
          />
        ))}
      </div>
    </details>
  );
}

export function Chooser(): JSX.Element {
  const [wish, setWish] = useState(() => settled(settings.value.wish));
  const change = (changes: Partial<Wish>): void => setWish(settled({ ...wish, ...changes }));
  const kinds = listKinds();
  const sizes = sizesFor(wish).map((size): [number, string] => [size, String(size)]);
  const start = async (): Promise<void> => {
    // A kind that cannot be made must not become what "New game" tries every time.
    if (await dealFor(wish)) changeSettings({ wish });
  };
  return (
    <div class="chooser stack">
      <Choices
        label="Variant"
        value={wish.variant}
        options={kinds.map(({ name, title }) => [name, title])}
        onChange={(variant) => change({ variant })}
      />
      <p class="muted variant-rule">{kinds.find(({ name }) => name === wish.variant)?.summary}</p>
      <Choices<number | undefined>
        label="Size"
        value={wish.size}
        options={isFromCollection(wish) ? [[undefined, 'Any'], ...sizes] : sizes}
        onChange={(size) => change({ size })}
      />
      <Choices<Level | undefined>
        label="Level"
        value={wish.level}
        options={[
          [undefined, 'Any'],
          ...levelsOf(wish).map((level): [Level, string] => [level, capitalized(level)]),
        ]}
        onChange={(level) => change({ level })}
      />
      {wish.variant === PLAIN_KIND.name && !wish.rules?.length && (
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
      <MoreRules wish={wish} onChange={(rules) => change({ rules })} />
      <p class="muted variant-rule">New game will deal more like it.</p>
      <div class="dialog-foot">
        <Button kind="primary" onClick={closing(start)}>
          Start
        </Button>
      </div>
    </div>
  );
}
