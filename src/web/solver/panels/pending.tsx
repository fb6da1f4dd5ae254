import type { JSX } from 'preact';
import { Notice, Spinner } from '../../ui/notice.tsx';

/** Stands in for the result of work that is under way or has failed. */
export function Pending({ error, doing }: { error?: string; doing: string }): JSX.Element {
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <p class="muted">
      <Spinner /> {doing}
    </p>
  );
}
