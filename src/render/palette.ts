/** The colours of a drawing, each `#rrggbb`. */
export interface Palette {
  paper: string;
  ink: string;
  /** Thin lines and remarks. */
  softInk: string;
  /** Heights that were filled in, as against given. */
  answer: string;
  /** Cells that a rule singles out. */
  shade: string;
  /** A rule's marks behind a digit, which must show on `shade` too. */
  grey: string;
  street: string;
  lot: string;
  park: string;
  /** The lowest and the tallest building; those between are blended. */
  buildings: readonly [low: string, tall: string];
  /** What walls are blended with, away from the light. */
  shadow: string;
  window: string;
  /** The edges of buildings. */
  edge: string;
  /** Numbers on roofs. */
  roofInk: string;
  /** The chosen clue and the buildings that it sees. */
  accent: string;
}

export type PaletteName = 'light' | 'dark' | 'print';

export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  light: {
    paper: '#ffffff',
    ink: '#1b2433',
    softInk: '#667085',
    answer: '#1d5fc4',
    shade: '#e8edf5',
    grey: '#c9d2e0',
    street: '#dfe4ec',
    lot: '#f7f8fb',
    park: '#74b874',
    buildings: ['#bfe8e0', '#7fa6f0'],
    shadow: '#1f2f5c',
    window: '#ffffff',
    edge: '#2b3a60',
    roofInk: '#121b30',
    accent: '#ffb52e',
  },
  dark: {
    paper: '#11161f',
    ink: '#e9edf5',
    softInk: '#98a3b8',
    answer: '#8db8ff',
    shade: '#232c3c',
    grey: '#414e66',
    street: '#222a39',
    lot: '#323d52',
    park: '#4c9460',
    buildings: ['#8fc9c4', '#7f98e6'],
    shadow: '#0a1026',
    window: '#ffe2a0',
    edge: '#0a0f1c',
    roofInk: '#0a0f1c',
    accent: '#ffb52e',
  },
  /** Black, white and greys that survive a photocopier. */
  print: {
    paper: '#ffffff',
    ink: '#000000',
    softInk: '#444444',
    answer: '#000000',
    shade: '#e2e2e2',
    grey: '#c2c2c2',
    street: '#eeeeee',
    lot: '#ffffff',
    park: '#bbbbbb',
    buildings: ['#ffffff', '#ffffff'],
    shadow: '#333333',
    window: '#ffffff',
    edge: '#000000',
    roofInk: '#000000',
    accent: '#c4c4c4',
  },
};

/** The colour that lies `share` of the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
