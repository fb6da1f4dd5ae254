import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FETCH_FAILURE } from '../fetch-failure.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | 'failed'>();
  return (props) => {
    useLayoutEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = 'failed';
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded !== 'failed') return Loaded ? <Loaded {...props} /> : null;
    return (
      <div role="alert">
        <Notice tone="bad">
          {FETCH_FAILURE}{' '}
          <Button small onClick={() => location.reload()}>
            Reload
          </Button>
        </Notice>
      </div>
    );
  };
}
