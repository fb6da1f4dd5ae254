import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pin } from './scene/pins.ts';
import type { CityState, Stage } from './scene/stage.ts';

export interface StageHandle {
  /** `flat` means that there is no WebGL: none at all, or none until the browser gives the context back. */
  status: 'loading' | 'ready' | 'flat';
  stage: RefObject<Stage | undefined>;
  pins: Pin[];
}

/** Runs a stage on the canvas for as long as the component lives. Without WebGL, three.js is never fetched. */
export function useStage(canvasRef: RefObject<HTMLCanvasElement | null>, state: CityState): StageHandle {
  const [status, setStatus] = useState<StageHandle['status']>('loading');
  const [pins, setPins] = useState<Pin[]>([]);
  const stage = useRef<Stage | undefined>(undefined);
  const latest = useRef(state);
  latest.current = state;

  useEffect(() => {
    const canvas = canvasRef.current;
    const context = canvas?.getContext('webgl2', { antialias: true, powerPreference: 'low-power' });
    if (!canvas || !context) return setStatus('flat');
    const life = new AbortController();
    const start = (): Promise<void> =>
      import('./scene/stage.ts')
        .then(({ Stage }) => {
          if (life.signal.aborted || stage.current) return;
          stage.current = new Stage(context, latest.current, setPins);
          setStatus('ready');
        })
        .catch(() => setStatus('flat'));
    const stop = (): void => {
      stage.current?.dispose();
      stage.current = undefined;
    };
    const lose = (event: Event): void => {
      // Only a prevented loss is ever followed by a restoration.
      event.preventDefault();
      stop();
      setStatus('flat');
    };
    canvas.addEventListener('webglcontextlost', lose, { signal: life.signal });
    canvas.addEventListener('webglcontextrestored', start, { signal: life.signal });
    void start();
    return () => {
      life.abort();
      stop();
      // Browsers allow only a few contexts, and collect unused ones late.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    };
  }, []);

  useEffect(() => stage.current?.show(state), Object.values(state));
  return { status, stage, pins };
}
