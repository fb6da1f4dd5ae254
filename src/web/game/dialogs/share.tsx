import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { gameLink } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { game } from '../state/session.ts';

export function Share(): JSX.Element {
  const url = gameLink(game.value.number ?? game.value.puzzle);
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setNews('Copied.');
    } catch {
      field.current?.select();
      setNews('The link is selected, ready for you to copy.');
    }
  };
  return (
    <>
      <p>The link opens this puzzle from its start, without your moves.</p>
      <Field label="Link">
        <input
          ref={field}
          class="input"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <div class="row">
        <Button kind="primary" icon="link" onClick={copy}>
          Copy link
        </Button>
        {'share' in navigator && (
          // Closing the system's sheet without sending is a rejection.
          <Button onClick={() => navigator.share({ title: 'Skyscrapers', url }).catch(() => {})}>
            Send…
          </Button>
        )}
        <span aria-live="polite">{news}</span>
      </div>
    </>
  );
}
