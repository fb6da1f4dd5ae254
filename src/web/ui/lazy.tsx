import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local, withWords } from '../language.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export function NotFetched(): JSX.Element {
  return (
    <div role="alert">
      <Notice tone="bad">
        {local(shellWords).fetchFailed}{' '}
        <Button small onClick={() => location.reload()}>
          {local(shellWords).reload}
        </Button>
      </Notice>
    </div>
  );
}

/** A component whose code and sentences are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | 'failed'>();
  return (props) => {
    useLayoutEffect(() => {
      withWords(load()).then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = 'failed';
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded === 'failed') return <NotFetched />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
