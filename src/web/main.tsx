import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { guardDoubleClicks } from './shell/double-click.ts';
import { followLanguage } from './shell/language-choice.ts';
import { prepareOfflineUse } from './shell/offline.ts';
import { followTheme } from './theme/theme.ts';

followTheme();
guardDoubleClicks();
followLanguage().then(() => {
  render(<App />, document.getElementById('app') ?? document.body);
  prepareOfflineUse();
});
