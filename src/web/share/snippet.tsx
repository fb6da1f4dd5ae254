import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { shareWords } from '../../language/areas/app/share.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { copyText } from '../ui/link-box.tsx';

/** The HTML that embeds the game at `link`, in which the browser has escaped any quotes. */
export function Snippet({ link }: { link: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState('');
  const words = local(shareWords);
  const source = `${link}&embed&lang=${language.value}`.replaceAll('&', '&amp;');
  const html = `<iframe src="${source}" title="${local(shellWords).name}" width="400" height="600" style="border:0;max-width:100%" loading="lazy"></iframe>`;
  return (
    <>
      <Field label={words.snippet}>
        <textarea
          ref={box}
          class="input"
          rows={5}
          readOnly
          value={html}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <div class="row">
        <Button kind="primary" onClick={async () => setNews(await copyText(html, box.current))}>
          {words.copySnippet}
        </Button>
        <span aria-live="polite">{news}</span>
      </div>
    </>
  );
}
