import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.tsx';

export type Tone = 'info' | 'good' | 'warning' | 'bad';

const ICONS = { info: 'info', good: 'tick', warning: 'alert', bad: 'alert' } as const;

/** A message whose tone shows in its icon as well as its colour. To have it announced, put it in a live region. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice ${tone}`}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Spinner(): JSX.Element {
  return <span class="spinner" aria-hidden="true" />;
}
