import type { JSX } from 'preact';
import type { Level } from '../../data/puzzle.ts';
import { levelsFor } from '../../generate/offers/levels.ts';
import { kindWords, listKinds, OFFERS, offerLabel } from '../../generate/offers/offers.ts';
import { printWords } from '../../language/areas/app/print.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, Select } from '../ui/fields.tsx';
import { bound, type FormProps, Switch, TextField } from './controls.tsx';
import type { Sets } from './use-puzzles.ts';
import {
  bookLevelsOf,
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
  const [setting, label] = [settingOf(form, extra), offerLabel(offer, language.value)];
  const choose = (value: unknown): void => {
    // A puzzle has one kind of clue.
    const others = Object.entries(form.also).filter(
      ([other]) => !(offer.clueKind && OFFERS[other]?.clueKind),
    );
    change({ also: { ...Object.fromEntries(others), [name]: value } });
  };
  if (settings.length === 1) return <Checkbox label={label} checked={Boolean(setting)} onChange={choose} />;
  const values = settings.map((one) => valueIn(offer, one)).map((value) => [value, String(value)] as const);
  return (
    <Select
      label={label}
      value={setting ? valueIn(offer, setting) : 0}
      options={isInKind ? values : [[0, local(printWords).newPuzzles.none], ...values]}
      onChange={choose}
    />
  );
}

function SetChoices({ shown, count, show, makeOthers }: Sets): JSX.Element {
  const [words, { undo, redo }] = [local(printWords).newPuzzles, local(shellWords)];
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
        {words.makeOthers}
      </Button>
      {count > 1 && (
        <>
          {step(undo, 'undo', shown - 1)}
          {step(redo, 'redo', shown + 1)}
        </>
      )}
      <p class="print-note" aria-live="polite">
        {count > 1 ? words.set(shown + 1, count) : words.kept}
      </p>
    </div>
  );
}

function SizeChoices(props: FormProps): JSX.Element {
  const { kind, size, topSize } = props.form;
  const words = local(printWords).newPuzzles;
  const sizes = sizesOf(kind).map((one) => [one, `${one}×${one}`] as const);
  const larger = sizes.filter(([one]) => one > size);
  return (
    <>
      <Select label={local(shellWords).size} {...bound(props, 'size')} options={sizes} />
      <Select
        label={words.topSize}
        {...bound(props, 'topSize')}
        value={larger.findLast(([one]) => one <= topSize)?.[0] ?? 0}
        options={[[0, words.oneSize], ...larger]}
      />
    </>
  );
}

/** Worksheets have one level or climb to one. A book has a first and a last. */
function LevelChoices(props: FormProps): JSX.Element {
  const { form } = props;
  const words = local(printWords).newPuzzles;
  const options = generateOptionsOf(form);
  const levels = levelsFor(options).map((level) => [level, local(shellWords).levels[level]] as const);
  const choice = (name: 'level' | 'topLevel', value: Level, from = 0): JSX.Element => (
    <Select label={words[name]} {...bound(props, name)} value={value} options={levels.slice(from)} />
  );
  if (!form.book) return choice(form.rising ? 'topLevel' : 'level', options.level);
  const chosen = bookLevelsOf(form);
  return (
    <>
      {choice('level', chosen[0])}
      {choice('topLevel', chosen[chosen.length - 1], levelsFor(options).indexOf(chosen[0]))}
    </>
  );
}

export function NewPuzzles({ sets, ...props }: FormProps & { sets?: Sets }): JSX.Element {
  const { form, change } = props;
  const words = local(printWords).newPuzzles;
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
      <Select
        label={words.kind}
        value={form.kind}
        options={listKinds().map((kind) => [kind.name, kindWords(kind, language.value).title])}
        onChange={chooseKind}
      />
      <div class="print-pair">
        <SizeChoices {...props} />
        <LevelChoices {...props} />
        <TextField
          {...props}
          name={form.book ? 'bookCount' : 'count'}
          label={!form.book && form.pupils.trim() ? words.countEach : words.count}
          inputMode="numeric"
        />
        {extras(true)}
      </div>
      <div class="print-pair">
        {choosesClues(form) && <Switch {...props} name="allClues" label={words.allClues} />}
        {canLackGivens(form) && <Switch {...props} name="noGivens" label={words.noGivens} />}
        {extras(false)}
      </div>
      {sets && <SetChoices {...sets} />}
    </>
  );
}
