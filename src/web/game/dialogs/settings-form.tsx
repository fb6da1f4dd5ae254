import type { JSX } from 'preact';
import { chooseTheme, themeChoice } from '../../theme/theme.ts';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { changeSettings, hasRoomForButtons, settings, style } from '../state/settings.ts';

export function SettingsForm(): JSX.Element {
  const { mode, showRules, showClock } = settings.value;
  const { classic, tidy } = style.value;
  return (
    <>
      <Choices<typeof mode>
        label="Mode"
        value={mode}
        options={[
          ['classic', 'Classic'],
          ['keypad', 'Keypad'],
        ]}
        onChange={(chosen) => changeSettings({ mode: chosen })}
      />
      <p class="muted variant-rule">
        {classic
          ? 'Every cell starts with all its candidates, and you click them away.'
          : 'Cells start blank. Choose one, then enter its height or your notes.'}
        {!hasRoomForButtons.value && ' A board this large is always played by keypad.'}
      </p>
      <div>
        <Checkbox
          label="Clear notes when a height is placed"
          checked={tidy}
          onChange={(on) => changeSettings(classic ? { tidyClassic: on } : { tidyKeypad: on })}
        />
        <Checkbox
          label="Mark repeats, broken rules and met clues"
          checked={showRules}
          onChange={(on) => changeSettings({ showRules: on })}
        />
        <Checkbox
          label="Show the clock"
          checked={showClock}
          onChange={(on) => changeSettings({ showClock: on })}
        />
      </div>
      <Choices
        label="Theme"
        value={themeChoice.value}
        options={[
          ['system', 'As the device'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ]}
        onChange={chooseTheme}
      />
    </>
  );
}
