import type { JSX } from 'preact';
import { shellWords } from '../../language/areas/app/shell.ts';
import { LANGUAGES, languageOf } from '../../language/languages.ts';
import { language, local } from '../language.ts';
import { Icon } from '../ui/icon.tsx';
import { chooseLanguage } from './language-choice.ts';

/** The browser's own list lies unseen over a globe, which anyone can find in a page that they cannot read. */
export function LanguageSwitch(): JSX.Element {
  return (
    <div class="language-switch">
      <Icon name="globe" />
      <span aria-hidden="true">{LANGUAGES[language.value]}</span>
      <select
        aria-label={local(shellWords).language}
        value={language.value}
        onChange={(event) => chooseLanguage(languageOf(event.currentTarget.value))}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
