import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pixels } from '../../picture/types.ts';

/** `trim` pixels are left off each edge. */
export function Canvas({
  pixels,
  label,
  trim = 0,
}: {
  pixels: Pixels;
  label: string;
  trim?: number;
}): JSX.Element {
  const { width, height, data } = pixels;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current
      ?.getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(data), width), -trim, -trim);
  }, [pixels, trim]);
  return (
    <canvas ref={canvas} width={width - 2 * trim} height={height - 2 * trim} role="img" aria-label={label} />
  );
}
