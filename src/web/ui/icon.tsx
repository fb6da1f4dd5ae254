import type { JSX } from 'preact';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Outlines on a 24 by 24 square. */
const PATHS = {
  jigsaw: 'M4 8h4.5a2.7 2.7 0 1 1 3.5 0h4.5v4.5a2.7 2.7 0 1 1 0 3.5v4.5H4V16a2.4 2.4 0 1 0 0-3.5z',
  plus: 'M12 5v14M5 12h14',
  wand: 'M12 22V12M12 2l1.3 3.2 3.2 1.3-3.2 1.3L12 11l-1.3-3.2-3.2-1.3 3.2-1.3zM19 10v2m-1-1h2M5 11v2m-1-1h2',
  thumb:
    'M3 11h4v9H3zM7 11l4-8c2 0 3 1.3 2.6 3.3L13 9.5h5.7c1.4 0 2.3 1.1 2 2.4l-1.5 6.4c-.3 1.1-1 1.7-2.2 1.7H7',
  sad: `${RING}M9 9.5v.5m6-.5v.5M8.5 16c1.8-2.3 5.2-2.3 7 0`,
  undo: 'M8 5 4 9l4 4M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10',
  redo: 'm16 5 4 4-4 4m4-4H9.5a5.25 5.25 0 0 0 0 10.5H14',
  cube: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  pencil: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  erase: 'M9 5h11v14H9l-6-7zM11.5 9.5l5 5m0-5-5 5',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M7 4.5v15L19 12z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  'to-flag': 'M4 21V4h10l-2.5 3.5L14 11H4M13 14l-3 3 3 3m-3-3h6a4 4 0 0 0 2-7.5',
  bulb: 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 20.5h4',
  stamp: 'M4 17v-4h6c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 9 14 10 14 13h6v4zM5 20.5h14',
  gear: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 3v3m0 12v3M3 12h3m12 0h3M5.6 5.6l2.1 2.1m8.6 8.6 2.1 2.1m0-12.8-2.1 2.1m-8.6 8.6-2.1 2.1',
  link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4m8-4v4',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zV20',
  sliders: 'M4 7h16M4 12h16M4 17h16M9 5v4m7 1v4m-8 1v4',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  target: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z`,
  download: 'M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14',
  upload: 'M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  info: `${RING}M12 11v5.5M12 7.5v.3`,
  alert: 'M12 3.5 21.5 20h-19zM12 10v4.5M12 17v.2',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
