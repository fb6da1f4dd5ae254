import type { JSX } from 'preact';
import { shellWords } from '../../language/areas/app/shell.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { local } from '../language.ts';
import { Checkbox, Select } from '../ui/fields.tsx';
import type { Bench } from './state/bench.ts';
import { COMBINED, labelOf, listVariants, pickerLabelOf, RULE_NAMES } from './state/offered.ts';
import {
  combinationOf,
  settingOf,
  settingsOf,
  sizesOf,
  withFrame,
  withRule,
  withVariant,
} from './state/rules.ts';

/** The value of a rule that has one, such as the shape of the boxes. In a combination it may also be none. */
function Picker({ bench, rule }: { bench: Bench; rule: string }): JSX.Element | null {
  const draft = bench.draft.value;
  const { size } = bench.contents.value.puzzle;
  const label = pickerLabelOf(rule);
  const isOn = combinationOf(draft).rules.includes(rule);
  const isCombined = draft.variant === COMBINED;
  if (!label || !(isOn || isCombined)) return null;
  const names = settingsOf(draft, rule, size).map(({ name }) => name);
  const choose = (name: string): void => {
    const set = name ? { ...draft, settings: { ...draft.settings, [rule]: name } } : draft;
    bench.choose(isCombined ? withRule(set, rule, name !== '') : set, rule);
  };
  return (
    <Select
      label={label}
      value={isOn ? settingOf(draft, rule, size).name : ''}
      options={[...(isCombined ? [''] : []), ...names].map((name) => [
        name,
        name || local(solverWords).setup.none,
      ])}
      onChange={choose}
    />
  );
}

function Switches({ bench }: { bench: Bench }): JSX.Element {
  const draft = bench.draft.value;
  const { rules, hasFrame } = combinationOf(draft);
  return (
    <>
      <Checkbox
        label={local(solverWords).setup.hasFrame}
        checked={hasFrame}
        onChange={(isOn) => bench.choose(withFrame(draft, isOn))}
      />
      {RULE_NAMES.filter((rule) => !pickerLabelOf(rule)).map((rule) => (
        <Checkbox
          key={rule}
          label={labelOf(rule)}
          checked={rules.includes(rule)}
          onChange={(isOn) => bench.choose(withRule(draft, rule, isOn))}
        />
      ))}
    </>
  );
}

function SetAside({ count }: { count: number }): JSX.Element {
  return (
    <p class="muted solver-aside" aria-live="polite">
      {count > 0 && local(solverWords).setup.setAside(count)}
    </p>
  );
}

export function Setup({ bench }: { bench: Bench }): JSX.Element {
  const draft = bench.draft.value;
  const { puzzle, setAside } = bench.contents.value;
  return (
    <div>
      <div class="solver-fields solver-kind">
        <Select
          label={local(shellWords).size}
          value={puzzle.size}
          options={sizesOf(draft).map((size) => [size, `${size}×${size}`])}
          onChange={(size) => bench.choose({ ...draft, size }, 'size')}
        />
        <Select
          label={local(shellWords).variant}
          value={draft.variant}
          options={listVariants()}
          onChange={(variant) => bench.choose(withVariant(draft, variant), 'variant')}
        />
      </div>
      <div class="solver-fields solver-rules">
        {RULE_NAMES.map((rule) => (
          <Picker key={rule} bench={bench} rule={rule} />
        ))}
        {draft.variant === COMBINED && <Switches bench={bench} />}
      </div>
      <SetAside count={setAside} />
    </div>
  );
}
