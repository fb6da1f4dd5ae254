import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pictureWords } from '../../language/areas/app/picture.ts';
import { enclosesGrid } from '../../picture/arguments.ts';
import {
  type Corners,
  LARGEST_SIZE,
  type PictureOptions,
  type Point,
  SMALLEST_SIZE,
} from '../../picture/types.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { Canvas } from './canvas.tsx';
import type { Scan } from './picture-worker.ts';

interface Props {
  scan: Scan;
  onRead: (options: PictureOptions) => void;
  onBack?: () => void;
}

const NAMES = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'] as const;
const NUDGES: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SIZES = Array.from({ length: LARGEST_SIZE - SMALLEST_SIZE + 1 }, (_, at) => SMALLEST_SIZE + at);

function startOf({ width, height, found }: Scan): Corners {
  const reach = 0.35 * Math.min(width, height);
  const [left, right, top, bottom] = [
    width / 2 - reach,
    width / 2 + reach,
    height / 2 - reach,
    height / 2 + reach,
  ];
  return (
    found?.reading.corners ?? [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ]
  );
}

/** The whole picture, with a handle to drag to each corner of the grid. */
export function CornerPicker({ scan, onRead, onBack }: Props): JSX.Element {
  const words = local(pictureWords);
  const { width, height } = scan;
  const within = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(width, x)),
    y: Math.max(0, Math.min(height, y)),
  });
  const [corners, setCorners] = useState(() => startOf(scan).map(within) as Corners);
  const [size, setSize] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  /** From the pointer to the corner, so that a finger need not cover it. */
  const grip = useRef({ x: 0, y: 0 });

  const move = (at: number, to: Point): void =>
    setCorners((before) => before.with(at, within(to)) as Corners);
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const box = (frame.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
  };
  const handleFor = ({ x, y }: Point, at: number): JSX.Element => (
    <button
      key={NAMES[at]}
      type="button"
      class="picture-handle"
      aria-label={words.corners[NAMES[at]]}
      style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: x - pointOf(event).x, y: y - pointOf(event).y };
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        move(at, { x: pointOf(event).x + grip.current.x, y: pointOf(event).y + grip.current.y });
      }}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        const step = Math.max(width, height) / (event.shiftKey ? 30 : 200);
        move(at, { x: x + nudge[0] * step, y: y + nudge[1] * step });
      }}
    />
  );

  return (
    <div class="picture-columns">
      <div ref={frame} class="picture-whole" style={{ '--ratio': width / height }}>
        <Canvas pixels={scan.preview} label={words.whole} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
        </svg>
        {corners.map(handleFor)}
      </div>
      <div class="stack">
        <p>{words.dragCorners}</p>
        <Select<number | undefined>
          label={words.gridSize}
          value={size}
          options={[
            [undefined, words.countCells],
            ...SIZES.map((side) => [side, `${side}×${side}`] as const),
          ]}
          onChange={setSize}
        />
        <div class="picture-actions">
          <Button kind="primary" disabled={!enclosesGrid(corners)} onClick={() => onRead({ corners, size })}>
            {words.read}
          </Button>
          {onBack && <Button onClick={onBack}>{words.back}</Button>}
        </div>
      </div>
    </div>
  );
}
