import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';

/** Takes the clipboard's text. Where the browser keeps that to itself, it opens a box to paste into. */
export function PasteButton({ onPaste }: { onPaste: (text: string) => void }): JSX.Element {
  const words = local(sudokuWords).pasting;
  const [isAsking, setAsking] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const take = (text: string): void => {
    setAsking(false);
    onPaste(text);
  };
  const readClipboard = async (): Promise<void> => {
    try {
      take(await navigator.clipboard.readText());
    } catch {
      setAsking(true);
    }
  };
  return (
    <>
      <Button small icon="download" data-once onClick={readClipboard}>
        {words.paste}
      </Button>
      {isAsking && (
        <Dialog title={words.title} onClose={() => setAsking(false)}>
          <Field label={words.pasteHere}>
            <textarea ref={box} class="input" rows={5} spellcheck={false} autofocus />
          </Field>
          <Button kind="primary" onClick={() => take(box.current?.value ?? '')}>
            {words.take}
          </Button>
        </Dialog>
      )}
    </>
  );
}
