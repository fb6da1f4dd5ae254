// All the game's dialogs, fetched together when the first is opened.
import './dialogs.css';
import type { ComponentType, JSX } from 'preact';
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

const DIALOGS: Record<DialogName, { title: string; Body: ComponentType; wide?: boolean }> = {
  menu: { title: 'Menu', Body: Menu },
  why: { title: 'Why?', Body: Why, wide: true },
  chooser: { title: 'Choose a puzzle', Body: Chooser },
  collection: { title: 'The collection', Body: Collection, wide: true },
  practice: { title: 'Practise a technique', Body: Practice, wide: true },
  lesson: { title: 'Learn to play', Body: Lesson },
  progress: { title: 'Progress', Body: Progress },
  settings: { title: 'Settings', Body: SettingsForm },
  controls: { title: 'Mouse, touch and keys', Body: Controls },
  share: { title: 'Share this puzzle', Body: Share },
};

export function Dialogs({ name }: { name: DialogName }): JSX.Element {
  const { title, Body, wide } = DIALOGS[name];
  return (
    <Dialog key={name} title={title} wide={wide} onClose={closeDialog}>
      <Body />
    </Dialog>
  );
}
