import './journal.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { editingWords } from '../../language/areas/app/editing.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { language, local, paragraph } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { StorageWarning } from '../ui/storage-warning.tsx';
import type { Journal } from './journal.ts';

interface Props<State> {
  journal: Journal<State>;
}

/** How long the news of a loss floats over the page, unless a click ends it sooner. Undo stays, of course. */
const LOSS_MS = 15_000;

export function UndoButtons<State>({ journal }: Props<State>): JSX.Element {
  const { past, future } = journal.history.value;
  const button = (name: string, move: 'undo' | 'redo', { length }: readonly unknown[]): JSX.Element => (
    <Button
      small
      kind="quiet"
      icon={move}
      aria-label={name}
      title={name}
      disabled={length === 0}
      onClick={() => journal[move]()}
    />
  );
  return (
    <>
      {button(local(shellWords).undo, 'undo', past)}
      {button(local(shellWords).redo, 'redo', future)}
    </>
  );
}

/** Says when work has been replaced, or cannot be stored. `advice` tells how to keep it then. */
export function JournalNotices<State>({ journal, advice }: Props<State> & { advice?: string }): JSX.Element {
  const loss = journal.loss.value;
  const history = journal.history.value;
  const [read, setRead] = useState<unknown>();
  useEffect(() => {
    if (!loss) return;
    // The second half of a double click does not show that it has been read.
    const onClick = ({ detail }: MouseEvent): void => void (detail <= 1 && setRead(history));
    const timer = setTimeout(() => setRead(history), LOSS_MS);
    addEventListener('click', onClick, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('click', onClick, { capture: true });
    };
  }, [history]);
  return (
    <>
      <StorageWarning text={paragraph(local(editingWords).storageFails, advice)} />
      <div class="journal-loss" aria-live="polite">
        {loss && read !== history && <Notice>{paragraph(loss, local(editingWords).canUndo)}</Notice>}
      </div>
    </>
  );
}

function dateOf(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The way back to drafts that were replaced, here or in another tab. */
export function EarlierDrafts<State>({
  journal,
  describe,
}: Props<State> & { describe: (state: State) => string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { earlierDrafts, chooseDraft } = local(editingWords);
  const drafts = journal.earlier.value;
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        small
        kind="quiet"
        icon="book"
        aria-label={earlierDrafts}
        title={earlierDrafts}
        disabled={drafts.length === 0}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={earlierDrafts} onClose={close}>
          <p class="muted">{chooseDraft}</p>
          <div class="journal-drafts">
            {drafts.map((draft) => (
              <Button
                key={draft.id}
                onClick={() => {
                  journal.reopen(draft);
                  close();
                }}
              >
                {describe(draft.state)} {draft.time && <span class="muted">{dateOf(draft.time)}</span>}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
