import type { JSX } from 'preact';
import { dailyNumber } from '../../../play/daily.ts';
import { fillNotes } from '../../../play/moves.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { closing, type DialogName, openDialog } from '../state/dialog.ts';
import { startOver } from '../state/input.ts';
import { openNumber } from '../state/opening.ts';
import { playAgain } from '../state/reopening.ts';
import { makeMove, outcome } from '../state/session.ts';
import { loadResult } from '../state/shelf.ts';

type Item = [icon: IconName, label: string, detail: string, action: () => void];

function Group({ title, items }: { title: string; items: Item[] }): JSX.Element {
  return (
    <section class="menu-group">
      <h3 class="eyebrow">{title}</h3>
      {items.map(([icon, label, detail, action]) => (
        <Button key={label} kind="quiet" class="menu-item" icon={icon} onClick={action}>
          <span>
            {label} <small class="muted">{detail}</small>
          </span>
        </Button>
      ))}
    </section>
  );
}

export function Menu(): JSX.Element {
  const to = (name: DialogName) => (): void => openDialog(name);
  const today = new Date();
  const daily = dailyNumber(today);
  const date = today.toLocaleDateString('en', { weekday: 'long', month: 'short', day: 'numeric' });
  return (
    <>
      <Group
        title="Play"
        items={[
          ['sliders', 'Choose puzzle', 'Size, level, variant', to('chooser')],
          [
            'calendar',
            'Daily puzzle',
            loadResult(String(daily)) ? 'Done for today' : date,
            closing(() => openNumber(daily)),
          ],
          ['grid', 'Collection', 'All 3,000, by number', to('collection')],
          ['chart', 'Progress', 'Games, times, export', to('progress')],
        ]}
      />
      <Group
        title="This game"
        items={[
          [
            'restart',
            'Restart',
            'Clear the board',
            closing(outcome.value === 'solved' ? playAgain : startOver),
          ],
          ['pencil', 'Fill in notes', 'In every blank cell', closing(() => makeMove(fillNotes))],
          ['link', 'Share', 'A link to this puzzle', to('share')],
          ['gear', 'Settings', 'Mode, aids, theme', to('settings')],
        ]}
      />
      <Group
        title="Learn"
        items={[
          ['book', 'Lesson', 'The rules in a minute', to('lesson')],
          ['target', 'Practice', 'One technique', to('practice')],
          ['info', 'Controls', 'Mouse and keys', to('controls')],
        ]}
      />
    </>
  );
}
