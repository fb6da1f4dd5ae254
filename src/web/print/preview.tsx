import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Notice } from '../ui/notice.tsx';
import { messageOf } from '../worker/client.ts';
import type { PagePreview } from './work.ts';

interface Props {
  preview?: PagePreview;
  /** The choices have changed since it was drawn. */
  isStale: boolean;
  warnings: readonly string[];
  onTurn: (page: number) => void;
}

const MAX_WARNINGS = 3;

function PageImage({ svg, description }: PagePreview): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={description} />;
}

function Pager({
  preview: { page, pageCount },
  onTurn,
}: Required<Pick<Props, 'preview' | 'onTurn'>>): JSX.Element {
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
      {turn('Previous page', 'previous', page - 1)}
      <select
        class="input"
        aria-label="Page"
        value={page}
        onChange={(event) => onTurn(event.currentTarget.selectedIndex)}
      >
        {Array.from({ length: pageCount }, (_, at) => (
          <option key={at} value={at}>
            Page {at + 1} of {pageCount}
          </option>
        ))}
      </select>
      {turn('Next page', 'next', page + 1)}
    </div>
  );
}

export function Preview({ preview, isStale, warnings, onTurn }: Props): JSX.Element {
  const more = warnings.length - MAX_WARNINGS;
  return (
    <section class="stack print-preview" aria-label="Preview">
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.slice(0, MAX_WARNINGS).map(messageOf).join(' ')} {more > 0 && `And ${more} more.`}
        </Notice>
      )}
      <div class={classes('print-paper', isStale && 'stale')}>{preview && <PageImage {...preview} />}</div>
      {preview && <Pager preview={preview} onTurn={onTurn} />}
    </section>
  );
}
