import type { JSX } from 'preact';
import { gameWords } from '../../language/areas/app/game.ts';
import { local } from '../language.ts';
import { isPersistent } from '../storage.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from './state/dialog.ts';
import { changeSettings, settings } from './state/settings.ts';

/** Shows until it has been followed, where the browser has not promised to keep our storage. */
export function KeepingTip(): JSX.Element | null {
  if (isPersistent.value !== false || settings.value.knowsKeeping) return null;
  const follow = (): void => {
    changeSettings({ knowsKeeping: true });
    openDialog('progress');
  };
  return (
    <div class="keeping-tip muted">
      <p>{local(gameWords).keeping.tip}</p>
      <Button small onClick={follow}>
        {local(gameWords).keeping.how}
      </Button>
    </div>
  );
}
