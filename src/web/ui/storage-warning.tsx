import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { storageFailing } from '../storage.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface Props {
  /** What this page would lose: "your moves". */
  work: string;
  /** How to keep it all the same. */
  children?: ComponentChildren;
  onRead?: () => void;
}

/** By `work`, so that each page warns once of its own. */
const read = signal<readonly string[]>([]);

export function warnsOfStorage(work: string): boolean {
  return storageFailing.value && !read.value.includes(work);
}

/** Shows while something could not be stored, until it is acknowledged. */
export function StorageWarning({ work, children, onRead }: Props): JSX.Element | null {
  if (!warnsOfStorage(work)) return null;
  const acknowledge = (): void => {
    read.value = [...read.value, work];
    onRead?.();
  };
  return (
    <div role="alert" class="stack">
      <Notice tone="warning">
        This browser’s storage is full or blocked, so {work} will last only until the page closes. {children}
      </Notice>
      <Button small onClick={acknowledge}>
        Understood
      </Button>
    </div>
  );
}
