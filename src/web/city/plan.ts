// Where things stand in the city and where the camera goes. A lot is one unit wide, the city's middle is the
// origin, x runs along a row, z down a column and y up.
import { type Cell, type Clue, type Puzzle, type Side, tallestHeight } from '../../data/puzzle.ts';

export type Point = readonly [x: number, y: number, z: number];

/** Where the camera looks from, in radians: azimuth 0 is the bottom side, and a quarter turn the right. */
export interface Pose {
  azimuth: number;
  elevation: number;
  distance: number;
  /** The vertical field of view, in degrees. */
  field: number;
  target: Point;
}

export const BUILDING_WIDTH = 0.58;
/** The ring road and the green belt around the lots. */
export const MARGIN = 1.05;
export const USUAL_FIELD = 24;
/** Seen from nearby, a building would hide a taller one far behind it, which the puzzle's rule does not allow. */
const HEAD_ON_FIELD = 0.5;

/** From the outermost street to a clue's standpoint. */
export const CLUE_DISTANCE = 0.66;
export const SIDE_AZIMUTHS: Record<Side, number> = {
  bottom: 0,
  right: Math.PI / 2,
  top: Math.PI,
  left: -Math.PI / 2,
};

/** How tall one unit of height is. Tall cities are flattened, so that their inner lots stay in view. */
export function storeyHeight(puzzle: Puzzle): number {
  return tallestHeight(puzzle) <= 5 ? 0.46 : 0.38;
}

export function lotPoint(size: number, { row, col }: Cell, y: number = 0): Point {
  const middle = (size - 1) / 2;
  return [col - middle, y, row - middle];
}

export function cluePoint(size: number, { side, index }: Clue, y: number = 0): Point {
  const outside = side === 'top' || side === 'left' ? -0.5 - CLUE_DISTANCE : size - 0.5 + CLUE_DISTANCE;
  const isOnRow = side === 'left' || side === 'right';
  return lotPoint(size, isOnRow ? { row: index, col: outside } : { row: outside, col: index }, y);
}

function corners(low: Point, high: Point): Point[] {
  return [low[0], high[0]].flatMap((x) =>
    [low[1], high[1]].flatMap((y) => [low[2], high[2]].map((z): Point => [x, y, z])),
  );
}

/** The pose with this direction and target that just keeps all the points in the picture. */
function framing(view: Omit<Pose, 'distance'>, points: Point[], aspect: number): Pose {
  const { azimuth, elevation, field, target } = view;
  const slope = Math.tan((field * Math.PI) / 360);
  const distances = points.map((point) => {
    const [x, y, z] = point.map((value, axis) => value - target[axis]);
    const across = x * Math.cos(azimuth) - z * Math.sin(azimuth);
    const along = x * Math.sin(azimuth) + z * Math.cos(azimuth);
    const up = y * Math.cos(elevation) - along * Math.sin(elevation);
    const nearer = y * Math.sin(elevation) + along * Math.cos(elevation);
    return nearer + Math.max(Math.abs(across) / aspect, Math.abs(up)) / slope;
  });
  return { ...view, distance: Math.max(...distances) };
}

export function overviewPose(puzzle: Puzzle, aspect: number): Pose {
  const skyline = tallestHeight(puzzle) * storeyHeight(puzzle);
  const [lots, edge] = [puzzle.size / 2 - 0.3, puzzle.size / 2 + MARGIN];
  const points = [
    ...corners([-edge, -0.3, -edge], [edge, 0, edge]),
    ...corners([-lots, 0, -lots], [lots, skyline + 0.45, lots]),
  ];
  return framing(
    {
      azimuth: 0.5,
      elevation: puzzle.size > 6 ? 0.74 : 0.62,
      field: USUAL_FIELD,
      target: [0, skyline * 0.12, 0],
    },
    points,
    aspect,
  );
}

/** Over the shoulder of someone at the clue, so that hidden buildings show too; or exactly along the line. */
export function cluePose(puzzle: Puzzle, clue: Clue, isHeadOn: boolean, aspect: number): Pose {
  const skyline = tallestHeight(puzzle) * storeyHeight(puzzle);
  const [x, , z] = cluePoint(puzzle.size, clue);
  const [farX, farZ] = clue.side === 'left' || clue.side === 'right' ? [-x, z] : [x, -z];
  const points = corners(
    [Math.min(x, farX) - 0.5, -0.35, Math.min(z, farZ) - 0.5],
    [Math.max(x, farX) + 0.5, skyline + 0.5, Math.max(z, farZ) + 0.5],
  );
  const target: Point = [(x + farX) / 2, skyline * 0.45, (z + farZ) / 2];
  const azimuth = SIDE_AZIMUTHS[clue.side];
  const view = isHeadOn
    ? { azimuth, elevation: 0, field: HEAD_ON_FIELD }
    : { azimuth: azimuth + 0.7, elevation: 0.24, field: USUAL_FIELD };
  return framing({ ...view, target }, points, aspect);
}

/** The pose at `progress` (0 to 1) of a flight, which turns the shorter way round. */
export function poseBetween(from: Pose, to: Pose, progress: number): Pose {
  const mix = (start: number, end: number): number => start + (end - start) * progress;
  const turn = to.azimuth - from.azimuth;
  const [x, y, z] = from.target.map((value, axis) => mix(value, to.target[axis]));
  return {
    azimuth: from.azimuth + Math.atan2(Math.sin(turn), Math.cos(turn)) * progress,
    elevation: mix(from.elevation, to.elevation),
    // Distance times field is the size of the picture, which should change evenly.
    distance: mix(from.distance * from.field, to.distance * to.field) / mix(from.field, to.field),
    field: mix(from.field, to.field),
    target: [x, y, z],
  };
}
