// Where the labels of buildings and clues fall on the screen. They are HTML, which stays sharp and is plain text.
import { Box3, type Camera, Ray, Vector3 } from 'three';
import { type Clue, listClues, PARK, type Puzzle } from '../../../data/puzzle.ts';
import { cluePoint } from '../plan.ts';
import type { Sight } from '../sight.ts';
import type { Lot } from './town.ts';

/** `x` and `y` are shares of the picture's width and height; `order` is higher for nearer pins. */
export type Pin = { key: string; x: number; y: number; order: number } & (
  | { kind: 'clue'; clue: Clue }
  | { kind: 'height' | 'seen' | 'hidden'; value: number }
);

/** Above this size the labels of a whole city would cover it. */
const LARGEST_LABELLED_SIZE = 12;

export function listPins(
  { puzzle, sight, isHeadOn }: { puzzle: Puzzle; sight: Sight | undefined; isHeadOn: boolean },
  lots: Map<number, Lot>,
  camera: Camera,
): Pin[] {
  if (!sight && puzzle.size > LARGEST_LABELLED_SIZE) return [];
  const [ray, box] = [new Ray(), new Box3()];
  const isCovered = (point: Vector3, margin: number): boolean => {
    ray.set(point, camera.position.clone().sub(point).normalize());
    return [...lots.values()].some(({ bounds }) =>
      ray.intersectsBox(box.copy(bounds).expandByScalar(margin)),
    );
  };
  const onScreen = (point: Vector3): { x: number; y: number; order: number } => {
    const { x, y } = point.clone().project(camera);
    return {
      x: (1 + x) / 2,
      y: (1 - y) / 2,
      order: Math.round(1000 + 10 * (camera.position.length() - point.distanceTo(camera.position))),
    };
  };

  const pins: Pin[] = [];
  for (const clue of sight ? [sight.clue] : listClues(puzzle)) {
    const point = new Vector3(...cluePoint(puzzle.size, clue, sight ? 0 : 0.08));
    if (sight || !isCovered(point, 0.22))
      pins.push({ key: `${clue.side}${clue.index}`, kind: 'clue', clue, ...onScreen(point) });
  }
  for (const [cell, { value, goal, isHidden, bounds }] of lots) {
    if (value === PARK || goal < 1) continue;
    const point = bounds.getCenter(new Vector3()).setY(bounds.max.y + 0.06);
    // Head-on, the roofs are in one line, so the labels step aside: seen to the right, hidden to the left.
    if (sight && isHeadOn)
      point.add(new Vector3(isHidden ? -0.36 : 0.36, -0.24, 0).applyQuaternion(camera.quaternion));
    const kind = !sight ? 'height' : isHidden ? 'hidden' : 'seen';
    if (sight || !isCovered(point, 0.03)) pins.push({ key: String(cell), kind, value, ...onScreen(point) });
  }
  return pins;
}
