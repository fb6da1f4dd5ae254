import type { JSX } from 'preact';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { local, paragraph } from '../../language.ts';
import { chooseTheme, themeChoice } from '../../theme/theme.ts';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { changeSettings, hasRoomForButtons, settings, style } from '../state/settings.ts';

export function SettingsForm(): JSX.Element {
  const words = local(dialogsWords).settings;
  const { mode, showRules, showClock } = settings.value;
  const { classic, tidy } = style.value;
  return (
    <>
      <Choices<typeof mode>
        label={words.mode}
        value={mode}
        options={[
          ['classic', words.classic],
          ['keypad', words.keypad],
        ]}
        onChange={(chosen) => changeSettings({ mode: chosen })}
      />
      <p class="muted variant-rule">
        {paragraph(
          classic ? words.classicRule : words.keypadRule,
          !hasRoomForButtons.value && words.tooLargeForClassic,
        )}
      </p>
      <div>
        <Checkbox
          label={words.tidy}
          checked={tidy}
          onChange={(on) => changeSettings(classic ? { tidyClassic: on } : { tidyKeypad: on })}
        />
        <Checkbox
          label={words.showRules}
          checked={showRules}
          onChange={(on) => changeSettings({ showRules: on })}
        />
        <Checkbox
          label={words.showClock}
          checked={showClock}
          onChange={(on) => changeSettings({ showClock: on })}
        />
      </div>
      <Choices
        label={words.theme}
        value={themeChoice.value}
        options={[
          ['system', words.themes.system],
          ['light', words.themes.light],
          ['dark', words.themes.dark],
        ]}
        onChange={chooseTheme}
      />
    </>
  );
}
