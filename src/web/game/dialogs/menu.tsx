import type { JSX } from 'preact';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { dailyNumber } from '../../../play/daily.ts';
import { fillNotes } from '../../../play/moves.ts';
import { language, local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { closing, type DialogName, openDialog } from '../state/dialog.ts';
import { startOver } from '../state/input.ts';
import { openNumber } from '../state/opening.ts';
import { playAgain } from '../state/reopening.ts';
import { makeMove, outcome } from '../state/session.ts';
import { loadResult } from '../state/shelf.ts';

type Item = [icon: IconName, words: { label: string; detail: string }, action: () => void];

function Group({ title, items }: { title: string; items: Item[] }): JSX.Element {
  return (
    <section class="menu-group">
      <h3 class="eyebrow">{title}</h3>
      {items.map(([icon, { label, detail }, action]) => (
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
  const words = local(dialogsWords).menu;
  const today = new Date();
  const daily = dailyNumber(today);
  const date = today.toLocaleDateString(language.value, { weekday: 'long', month: 'short', day: 'numeric' });
  return (
    <>
      <Group
        title={words.play}
        items={[
          ['sliders', words.chooser, to('chooser')],
          [
            'calendar',
            loadResult(String(daily)) ? words.daily : { ...words.daily, detail: date },
            closing(() => openNumber(daily)),
          ],
          ['grid', words.collection, to('collection')],
          ['chart', words.progress, to('progress')],
        ]}
      />
      <Group
        title={words.thisGame}
        items={[
          ['restart', words.restart, closing(outcome.value === 'solved' ? playAgain : startOver)],
          ['pencil', words.fillNotes, closing(() => makeMove(fillNotes))],
          ['link', words.share, to('share')],
          ['gear', words.settings, to('settings')],
        ]}
      />
      <Group
        title={words.learn}
        items={[
          ['book', words.lesson, to('lesson')],
          ['target', words.practice, to('practice')],
          ['info', words.controls, to('controls')],
        ]}
      />
    </>
  );
}
