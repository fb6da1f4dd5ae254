// Walls, painted on canvases. One texture spans FACADE_TILES wall widths and as many units of height, so that
// the lit windows do not visibly repeat.
import { MeshLambertMaterial } from 'three';
import { Random } from '../../../model/random.ts';
import type { Site } from './site.ts';

export const FACADE_TILES = 4;

/** Windows across one wall and up one unit of height, and the share of its bay that each takes. */
const STYLES = [
  { across: 3, up: 2, width: 0.5, height: 0.56 },
  { across: 4, up: 3, width: 0.56, height: 0.55 },
  { across: 3, up: 3, width: 0.97, height: 0.48 },
  { across: 5, up: 2, width: 0.55, height: 0.86 },
  { across: 4, up: 3, width: 0.86, height: 0.8 },
];
export const STYLE_COUNT: number = STYLES.length;

const PANES = ['#3d5a78', '#476887', '#527798', '#6f97b6'];
const LAMPS = ['#ffd98a', '#ffc766', '#fff0c4', '#c9924a', '#bfe3ff'];
const TEXTURE = { pixels: 512, span: FACADE_TILES };
const BORDER = 0.07;

function paintWindows(pen: CanvasRenderingContext2D, style: number, nextColour: () => string): void {
  const { across, up, width, height } = STYLES[style];
  const [bayWidth, bayHeight] = [(1 - 2 * BORDER) / across, (1 - 2 * BORDER) / up];
  const start = (bay: number, perTile: number, length: number, share: number): number =>
    Math.floor(bay / perTile) + BORDER + ((bay % perTile) + (1 - share) / 2) * length;
  for (let floor = 0; floor < up * FACADE_TILES; floor++) {
    for (let bay = 0; bay < across * FACADE_TILES; bay++) {
      pen.fillStyle = nextColour();
      const [x, y] = [start(bay, across, bayWidth, width), start(floor, up, bayHeight, height)];
      pen.fillRect(x, y, bayWidth * width, bayHeight * height);
    }
  }
}

export function facadeMaterial(
  { resources, isNight }: Site,
  style: number,
  wall: string,
): MeshLambertMaterial {
  const random = new Random(`${style}${wall}`);
  const map = resources.texture(`wall ${style} ${wall}`, TEXTURE, (pen) => {
    pen.fillStyle = wall;
    pen.fillRect(0, 0, FACADE_TILES, FACADE_TILES);
    paintWindows(pen, style, () => random.pick(PANES));
  });
  const emissiveMap = isNight
    ? resources.texture(`lamps ${style}`, TEXTURE, (pen) => {
        pen.fillRect(0, 0, FACADE_TILES, FACADE_TILES);
        paintWindows(pen, style, () => (random.below(100) < 40 ? random.pick(LAMPS) : '#000'));
      })
    : null;
  return resources.get(
    `facade ${style} ${wall}`,
    () => new MeshLambertMaterial({ map, emissiveMap, emissive: isNight ? '#fff' : '#000' }),
  );
}
