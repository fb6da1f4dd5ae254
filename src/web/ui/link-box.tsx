import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { shareWords } from '../../language/areas/app/share.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local } from '../language.ts';
import { Button } from './button.tsx';
import { Field } from './fields.tsx';

/** Copies text, or selects the field that shows it if the browser refuses. Returns what to tell the user. */
export async function copyText(text: string, field: { select(): void } | null): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return local(shareWords).copied;
  } catch {
    field?.select();
    return local(shareWords).selected;
  }
}

/** A link with the ways to pass it on. */
export function LinkBox({ url }: { url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState('');
  return (
    <>
      <Field label={local(shareWords).link}>
        <input
          ref={field}
          class="input"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <div class="row">
        <Button kind="primary" icon="link" onClick={async () => setNews(await copyText(url, field.current))}>
          {local(shareWords).copyLink}
        </Button>
        {'share' in navigator && (
          // Closing the system's sheet without sending is a rejection.
          <Button onClick={() => navigator.share({ title: local(shellWords).name, url }).catch(() => {})}>
            {local(shareWords).send}
          </Button>
        )}
        <span aria-live="polite">{news}</span>
      </div>
    </>
  );
}
