import { type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { heightHue } from '../theme/height-colour.ts';

const LIGHTNESS = 0.8;
const CHROMA = 0.095;

/** The two matrices that CSS Color 4 gives for OKLab: to cone responses, and from those to linear sRGB. */
const TO_CONES = [
  [0.3963378, 0.2158038],
  [-0.1055613, -0.0638542],
  [-0.0894842, -1.2914855],
];
const TO_RGB = [
  [4.0767417, -3.3077116, 0.2309699],
  [-1.268438, 2.6097574, -0.3413194],
  [-0.0041961, -0.7034186, 1.7076147],
];

function hexOf(linear: number): string {
  const encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.max(0, Math.min(1, encoded)))
    .toString(16)
    .padStart(2, '0');
}

/** The board's hue for this height, as `#rrggbb`: three.js reads no `oklch()`. */
export function wallColour(puzzle: Puzzle, height: number, isNight: boolean): string {
  const angle = (heightHue(height / tallestHeight(puzzle), isNight ? 'dark' : 'light') * Math.PI) / 180;
  const cones = TO_CONES.map(
    ([a, b]) => (LIGHTNESS + CHROMA * (a * Math.cos(angle) + b * Math.sin(angle))) ** 3,
  );
  return `#${TO_RGB.map((row) => hexOf(row.reduce((sum, share, at) => sum + share * cones[at], 0))).join('')}`;
}
