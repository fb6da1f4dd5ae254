import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local } from '../language.ts';
import { storageFailing } from '../storage.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface Props {
  /** What this page would lose, and how to keep it all the same. */
  text: string;
  onRead?: () => void;
}

/** By their texts, so that each page warns once of its own. */
const read = signal<readonly string[]>([]);

export function warnsOfStorage(text: string): boolean {
  return storageFailing.value && !read.value.includes(text);
}

/** Shows while something could not be stored, until it is acknowledged. */
export function StorageWarning({ text, onRead }: Props): JSX.Element | null {
  if (!warnsOfStorage(text)) return null;
  const acknowledge = (): void => {
    read.value = [...read.value, text];
    onRead?.();
  };
  return (
    <div role="alert" class="stack">
      <Notice tone="warning">{text}</Notice>
      <Button small onClick={acknowledge}>
        {local(shellWords).understood}
      </Button>
    </div>
  );
}
