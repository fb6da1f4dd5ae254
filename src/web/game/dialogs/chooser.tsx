import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../data/puzzle.ts';
import { kindWords, listKinds, OFFERS, offerLabel, PLAIN_KIND } from '../../../generate/offers/offers.ts';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { isFromCollection, type Wish } from '../../../play/wishes.ts';
import { language, local } from '../../language.ts';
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
        {local(dialogsWords).chooser.addRules}{' '}
        <span class="muted">
          {local(shellWords).series(rules.map((name) => offerLabel(OFFERS[name], language.value)))}
        </span>
      </summary>
      <div class="more-rules">
        {offered.map((name) => (
          <Checkbox
            key={name}
            label={offerLabel(OFFERS[name], language.value)}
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
  const words = local(dialogsWords).chooser;
  const sizes = sizesFor(wish).map((size): [number, string] => [size, String(size)]);
  const start = async (): Promise<void> => {
    // A kind that cannot be made must not become what "New game" tries every time.
    if (await dealFor(wish)) changeSettings({ wish });
  };
  return (
    <div class="chooser stack">
      <Choices
        label={local(shellWords).variant}
        value={wish.variant}
        options={listKinds().map((kind) => [kind.name, kindWords(kind, language.value).title])}
        onChange={(variant) => change({ variant })}
      />
      <p class="muted variant-rule">{kindWords({ name: wish.variant }, language.value).summary}</p>
      <Choices<number | undefined>
        label={local(shellWords).size}
        value={wish.size}
        options={isFromCollection(wish) ? [[undefined, words.anySize], ...sizes] : sizes}
        onChange={(size) => change({ size })}
      />
      <Choices<Level | undefined>
        label={words.level}
        value={wish.level}
        options={[
          [undefined, words.anyLevel],
          ...levelsOf(wish).map((level): [Level, string] => [level, local(shellWords).levels[level]]),
        ]}
        onChange={(level) => change({ level })}
      />
      {wish.variant === PLAIN_KIND.name && !wish.rules?.length && (
        <Choices
          label={words.source}
          value={wish.fresh}
          options={[
            [false, words.fromCollection],
            [true, words.generated],
          ]}
          onChange={(fresh) => change({ fresh })}
        />
      )}
      <MoreRules wish={wish} onChange={(rules) => change({ rules })} />
      <p class="muted variant-rule">{words.remark}</p>
      <div class="dialog-foot">
        <Button kind="primary" onClick={closing(start)}>
          {words.start}
        </Button>
      </div>
    </div>
  );
}
