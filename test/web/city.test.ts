import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { listClues } from '../../src/data/puzzle.ts';
import {
  cluePoint,
  cluePose,
  lotPoint,
  overviewPose,
  poseBetween,
  storeyHeight,
} from '../../src/web/city/plan.ts';
import { cityGrid, describeSight, sightOf } from '../../src/web/city/sight.ts';

const withRow = (row) => [row, ...row.slice(1).map(() => row.map(() => 0))];
const words = (row, side, value, rules = {}) =>
  describeSight({ size: row.length, ...rules }, sightOf(withRow(row), { side, index: 0, value }));

describe('what a clue sees', () => {
  it('lists the lots from the clue inward', () => {
    const { lots } = sightOf(withRow([1, 3, 0, -1, 2]), { side: 'right', index: 0, value: 2 });
    expect(lots.map(({ col, state }) => `${col} ${state}`)).toEqual([
      '4 seen',
      '3 park',
      '2 empty',
      '1 seen',
      '0 hidden',
    ]);
  });

  it.each([
    [
      [2, 1, 4, 3],
      'left',
      2,
      {},
      'The 2 left of row 1 sees 2 buildings: 2 and 4. The 1 and 3 are hidden. The clue is met.',
    ],
    [
      [1, 2, 4, 3],
      'left',
      2,
      {},
      'The 2 left of row 1 sees 3 buildings: 1, 2 and 4. The 3 is hidden. That breaks the clue.',
    ],
    [[0, 0, 3, 0], 'right', 2, {}, 'The 2 right of row 1 sees 1 building so far: 3. 3 lots are still empty.'],
    [[0, 0, 0, 0], 'left', 3, {}, 'The 3 left of row 1 sees no building yet.'],
    [
      [2, -1, 3, 1],
      'left',
      5,
      { sums: true, parks: 1 },
      'The 5 left of row 1 sees 2 buildings: 2 and 3. It sees heights that add up to 5. The 1 is hidden. The clue is met.',
    ],
    [
      [3, 4, 1, 2],
      'left',
      3,
      { clueKind: 'mixed' },
      'The 3 left of row 1 sees 2 buildings: 3 and 4. It sees 2 buildings, and the first is 3 high. The 1 and 2 are hidden. The clue is met.',
    ],
    [
      [2, 4, 1, 3],
      'left',
      3,
      { clueKind: 'hidden' },
      'The 3 left of row 1 sees 2 buildings: 2 and 4. It has a first hidden building that is 1 high. The 1 and 3 are hidden. That breaks the clue.',
    ],
    [
      [2, 1],
      'left',
      1,
      { symbols: ['a', 'b'] },
      'The 1 left of row 1 sees 1 building: b. The a is hidden. The clue is met.',
    ],
  ])('words %j from the %s', (row, side, value, rules, expected) => {
    expect(words(row, side, value, rules)).toBe(expected);
  });

  it('builds the givens too', () => {
    expect(cityGrid({ size: 2, givens: withRow([1, 0]) }, withRow([0, 2]))).toEqual(withRow([1, 2]));
  });
});

describe('the camera', () => {
  function cameraAt({ azimuth, elevation, distance, field, target }, aspect) {
    const camera = new PerspectiveCamera(field, aspect);
    camera.position
      .setFromSphericalCoords(distance, Math.PI / 2 - elevation, azimuth)
      .add(new Vector3(...target));
    camera.lookAt(...target);
    camera.updateMatrixWorld();
    return camera;
  }
  const reach = (point, camera) => {
    const { x, y } = new Vector3(...point).project(camera);
    return Math.max(Math.abs(x), Math.abs(y));
  };

  it.each([1, 4, 9, 32])('keeps each clue and its line in the picture at size %i', (size) => {
    const ones = new Array(size).fill(1);
    const puzzle = { size, top: ones, bottom: ones, left: ones, right: ones };
    for (const aspect of [0.6, 2]) {
      for (const clue of listClues(puzzle)) {
        const roofs = sightOf(withRow(ones), clue).lots.map((lot) =>
          lotPoint(size, lot, size * storeyHeight(puzzle)),
        );
        const poses = [
          overviewPose(puzzle, aspect),
          ...[false, true].map((isHeadOn) => cluePose(puzzle, clue, isHeadOn, aspect)),
        ];
        for (const camera of poses.map((pose) => cameraAt(pose, aspect))) {
          expect(
            Math.max(...[cluePoint(size, clue), ...roofs].map((point) => reach(point, camera))),
          ).toBeLessThan(1);
        }
      }
    }
  });

  it('stands behind the clue, in line with it, when looking head-on', () => {
    const puzzle = { size: 4, top: [0, 2, 0, 0], right: [0, 0, 0, 3] };
    const [top, right] = listClues(puzzle).map(
      (clue) => cameraAt(cluePose(puzzle, clue, true, 1), 1).position,
    );
    expect(top.x).toBeCloseTo(-0.5);
    expect(top.z).toBeLessThan(-2);
    expect(right.z).toBeCloseTo(1.5);
    expect(right.x).toBeGreaterThan(2);
  });

  it.each([4, 9, 32])('shows head-on exactly what the rule says is seen, at size %i', (size) => {
    const puzzle = { size };
    const camera = cameraAt(cluePose(puzzle, { side: 'left', index: 0, value: 1 }, true, 1), 1);
    const roof = (col, height) =>
      new Vector3(...lotPoint(size, { row: 0, col }, height * storeyHeight(puzzle))).project(camera).y;
    for (let height = 1; height < size; height++) {
      expect(roof(size - 1, height + 1)).toBeGreaterThan(roof(0, height));
      expect(roof(size - 1, height)).toBeLessThan(roof(0, height + 1));
    }
  });

  it('turns the shorter way round', () => {
    const pose = (azimuth) => ({ azimuth, elevation: 0, distance: 1, field: 24, target: [0, 0, 0] });
    expect(poseBetween(pose(3), pose(-3), 0.5).azimuth).toBeCloseTo(Math.PI);
  });
});
