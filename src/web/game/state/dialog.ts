import { type Signal, signal } from '@preact/signals';
import { advice } from './coach.ts';

export type DialogName =
  | 'menu'
  | 'why'
  | 'chooser'
  | 'collection'
  | 'practice'
  | 'lesson'
  | 'progress'
  | 'settings'
  | 'controls'
  | 'share';

export const dialog: Signal<DialogName | undefined> = signal();
export const cityShown: Signal<boolean> = signal(false);

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = undefined;
}

export function explainHint(): void {
  if (advice.value?.kind === 'hint') openDialog('why');
}

export function toggleCity(): void {
  cityShown.value = !cityShown.value;
}

/** For a button that closes its dialog and then acts on the game. */
export function closing(action: () => unknown): () => void {
  return () => {
    closeDialog();
    action();
  };
}
