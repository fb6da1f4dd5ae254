// The ways for a picture to reach a page: the camera, a file, a drop or a paste.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { editingWords } from '../../language/areas/app/editing.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { PictureDialogProps } from './picture-dialog.tsx';

const PictureDialog = lazy(async () => (await import('./picture-dialog.tsx')).PictureDialog);

const offered = signal<{ file: File; number: number; isOpen: boolean }>();

function setOpen(isOpen: boolean): void {
  offered.value = offered.value && { ...offered.value, isOpen };
}

export function isPicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.(?:jpe?g|png|webp|hei[cf])$/i.test(name);
}

export function openPicture(file: File): void {
  offered.value = { file, number: (offered.value?.number ?? 0) + 1, isOpen: true };
}

/** Pictures are taken before the page's own listeners see them. Text wins: a spreadsheet copies a picture beside it. */
function receive(event: Event, data: DataTransfer | null): void {
  const [file] = data?.files ?? [];
  const text = event.type === 'paste' && data?.getData('text/plain').trim();
  const isCovered = document.querySelector('dialog[open]') && !offered.value?.isOpen;
  if (!file || !isPicture(file) || (text && !text.endsWith(file.name)) || isCovered) return;
  event.preventDefault();
  event.stopPropagation();
  openPicture(file);
}

/** A page has one, wherever its buttons are. */
export function PictureReader({ onTake }: Pick<PictureDialogProps, 'onTake'>): JSX.Element | null {
  useLayoutEffect(() => {
    const life = new AbortController();
    const early = { signal: life.signal, capture: true };
    addEventListener('paste', (event) => receive(event, event.clipboardData), early);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), early);
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      early,
    );
    return () => {
      life.abort();
      offered.value = undefined;
    };
  }, []);
  if (!offered.value) return null;
  const { file, number, isOpen } = offered.value;
  return (
    <PictureDialog
      key={number}
      file={file}
      isOpen={isOpen}
      onClose={() => setOpen(false)}
      onTake={(...taken) => {
        setOpen(false);
        onTake(...taken);
      }}
    />
  );
}

export function PictureButtons(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (fromCamera: boolean): void => {
    if (fromCamera) picker.current?.setAttribute('capture', 'environment');
    else picker.current?.removeAttribute('capture');
    picker.current?.click();
  };
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    if (file) openPicture(file);
    currentTarget.value = '';
  };
  return (
    <div class="row">
      <Button small icon="camera" onClick={() => pick(true)}>
        {local(editingWords).takePhoto}
      </Button>
      <Button small onClick={() => pick(false)}>
        {local(editingWords).choosePicture}
      </Button>
      {offered.value && (
        <Button small kind="quiet" onClick={() => setOpen(true)}>
          {local(editingWords).backToPicture}
        </Button>
      )}
      <input ref={picker} type="file" accept="image/*" hidden onChange={choose} />
    </div>
  );
}
