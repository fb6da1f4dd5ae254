import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local } from '../language.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A button that vanishes when pressed would leave the focus on the page behind.
    const observer = new MutationObserver(() => dialog?.contains(document.activeElement) || dialog?.focus());
    if (dialog) observer.observe(dialog, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      // Closing, unlike removal, gives the focus back to where it was.
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={classes('dialog', wide && 'wide')}
      tabIndex={-1}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onMouseDown={(event) => {
        const { left, right, top, bottom } = event.currentTarget.getBoundingClientRect();
        const { x, y, target, currentTarget } = event;
        if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label={local(shellWords).close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
