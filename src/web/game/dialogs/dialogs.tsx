// All the game's dialogs, fetched together when the first is opened.
import './dialogs.css';
import type { ComponentType, JSX } from 'preact';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { local } from '../../language.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Lesson } from '../lesson/lesson.tsx';
import { closeDialog, type DialogName } from '../state/dialog.ts';
import { Chooser } from './chooser.tsx';
import { Collection } from './collection.tsx';
import { Controls } from './controls.tsx';
import { Menu } from './menu.tsx';
import { Practice } from './practice.tsx';
import { Progress } from './progress.tsx';
import { SettingsForm } from './settings-form.tsx';
import { Share } from './share.tsx';
import { Why } from './why.tsx';

const DIALOGS: Record<DialogName, { Body: ComponentType; wide?: boolean }> = {
  menu: { Body: Menu },
  why: { Body: Why, wide: true },
  chooser: { Body: Chooser },
  collection: { Body: Collection, wide: true },
  practice: { Body: Practice, wide: true },
  lesson: { Body: Lesson },
  progress: { Body: Progress },
  settings: { Body: SettingsForm },
  controls: { Body: Controls },
  share: { Body: Share },
};

export function Dialogs({ name }: { name: DialogName }): JSX.Element {
  const { Body, wide } = DIALOGS[name];
  return (
    <Dialog key={name} title={local(dialogsWords).titles[name]} wide={wide} onClose={closeDialog}>
      <Body />
    </Dialog>
  );
}
