import type { JSX } from 'preact';
import { levelsFor } from '../../generate/offers/levels.ts';
import { kindWords, listKinds, OFFERS, offerLabel } from '../../generate/offers/offers.ts';
import { capitalized } from '../../language/en/names.ts';
import { language } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Select } from '../ui/fields.tsx';
import { bound, type FormProps, Switch, TextField } from './controls.tsx';
import type { Sets } from './use-puzzles.ts';
import {
  canLackGivens,
  choosesClues,
  type Extra,
  extrasOf,
  generateOptionsOf,
  settingOf,
  sizesOf,
  valueIn,
} from './wish.ts';

function ExtraChoice({ form, change, extra }: FormProps & { extra: Extra }): JSX.Element {
  const { name, offer, settings, isInKind } = extra;
  const setting = settingOf(form, extra);
  const choose = (value: unknown): void => {
    // A puzzle has one kind of clue.
    const others = Object.entries(form.also).filter(
      ([other]) => !(offer.clueKind && OFFERS[other]?.clueKind),
    );
    change({ also: { ...Object.fromEntries(others), [name]: value } });
  };
  if (settings.length === 1)
    return (
      <Checkbox label={offerLabel(offer, language.value)} checked={Boolean(setting)} onChange={choose} />
    );
  const values = settings.map((one) => valueIn(offer, one)).map((value) => [value, String(value)] as const);
  return (
    <Select
      label={offerLabel(offer, language.value)}
      value={setting ? valueIn(offer, setting) : 0}
      options={isInKind ? values : [[0, 'None'], ...values]}
      onChange={choose}
    />
  );
}

function SetChoices({ shown, count, show, makeOthers }: Sets): JSX.Element {
  const step = (label: string, icon: 'undo' | 'redo', to: number): JSX.Element => (
    <Button
      icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={to < 0 || to >= count}
      onClick={() => show(to)}
    />
  );
  return (
    <div class="row">
      <Button icon="restart" data-once onClick={makeOthers}>
        Make others
      </Button>
      {count > 1 && (
        <>
          {step('Undo', 'undo', shown - 1)}
          {step('Redo', 'redo', shown + 1)}
        </>
      )}
      <p class="print-note" aria-live="polite">
        {count > 1 ? `Set ${shown + 1} of ${count}` : 'Until then, these are kept.'}
      </p>
    </div>
  );
}

export function NewPuzzles({ sets, ...props }: FormProps & { sets?: Sets }): JSX.Element {
  const { form, change } = props;
  const options = generateOptionsOf(form);
  const chooseKind = (kind: string): void => {
    const sizes = sizesOf(kind);
    change({ kind, size: sizes.find((size) => size >= form.size) ?? sizes[sizes.length - 1] });
  };
  const extras = (areLists: boolean): JSX.Element[] =>
    extrasOf(form)
      .filter(({ settings }) => settings.length > 1 === areLists)
      .map((extra) => <ExtraChoice key={extra.name} {...props} extra={extra} />);
  return (
    <>
      <div class="print-pair">
        <Select
          label="Kind"
          value={form.kind}
          options={listKinds().map((kind) => [kind.name, kindWords(kind, language.value).title])}
          onChange={chooseKind}
        />
        <Select
          label="Size"
          {...bound(props, 'size')}
          options={sizesOf(form.kind).map((size) => [size, `${size}×${size}`])}
        />
        <Select
          label={form.rising ? 'Up to level' : 'Level'}
          {...bound(props, form.rising ? 'topLevel' : 'level')}
          value={options.level}
          options={levelsFor(options).map((level) => [level, capitalized(level)])}
        />
        <TextField
          {...props}
          name="count"
          label={form.pupils.trim() ? 'How many each' : 'How many'}
          inputMode="numeric"
        />
        {extras(true)}
      </div>
      <div class="print-pair">
        {choosesClues(form) && <Switch {...props} name="allClues" label="Every clue" />}
        {canLackGivens(form) && <Switch {...props} name="noGivens" label="No given cells" />}
        {extras(false)}
      </div>
      {sets && <SetChoices {...sets} />}
    </>
  );
}
