import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import type { PagePreview } from './work.ts';

interface Props {
  preview?: PagePreview;
  /** The choices have changed since it was drawn. */
  isStale: boolean;
  onTurn: (page: number) => void;
}

interface ImageProps {
  svg: string;
  description: string;
  lang?: string;
  isStale: boolean;
  class?: string;
}

export function SvgImage({ svg, description, lang, isStale, class: name }: ImageProps): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <img class={classes('print-image', name, isStale && 'stale')} src={url} alt={description} lang={lang} />
  );
}

function Pager({
  preview: { page, pageCount },
  onTurn,
}: Required<Pick<Props, 'preview' | 'onTurn'>>): JSX.Element {
  const words = local(printWords).preview;
  const turn = (label: string, icon: 'previous' | 'next', to: number): JSX.Element => {
    const exists = to >= 0 && to < pageCount;
    return (
      <Button
        small
        icon={icon}
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onTurn(to)}
      />
    );
  };
  return (
    <div class="row print-pager">
      {turn(words.previous, 'previous', page - 1)}
      <select
        class="input"
        aria-label={words.page}
        value={page}
        onChange={(event) => onTurn(event.currentTarget.selectedIndex)}
      >
        {Array.from({ length: pageCount }, (_, at) => (
          <option key={at} value={at}>
            {words.place(at + 1, pageCount)}
          </option>
        ))}
      </select>
      {turn(words.next, 'next', page + 1)}
    </div>
  );
}

export function Preview({ preview, isStale, onTurn }: Props): JSX.Element {
  return (
    <section class="stack print-preview" aria-label={local(printWords).preview.title}>
      <div class="print-paper">{preview && <SvgImage {...preview} isStale={isStale} />}</div>
      {preview && <Pager preview={preview} onTurn={onTurn} />}
    </section>
  );
}
