import type { BoxShape } from '../../data/box-shapes.ts';
import type { House } from '../../data/house.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { errorsOf } from '../../language/catalogue.ts';
import BOXES_ERRORS from '../../language/en/rules/boxes/errors.ts';
import { isWholeBetween } from '../../model/checks.ts';
import { houseFamily } from '../../model/houses.ts';
import type { Rule } from '../../model/rule.ts';

const boxError = errorsOf(BOXES_ERRORS);

const shapeOf = ({ box, size }: Puzzle): BoxShape => box ?? [size, 1];

function check({ box, size }: Puzzle): void {
  const isSide = (length: unknown): boolean => isWholeBetween(length, 1, 2 ** 30);
  if (!Array.isArray(box) || box.length !== 2 || !isSide(box[0]) || !isSide(box[1]))
    throw boxError('not-a-box');
  if (box[0] * box[1] !== size) throw boxError('box-does-not-tile', { width: box[0], height: box[1], size });
}

function listBoxes(puzzle: Puzzle): House[] {
  const { size } = puzzle;
  const [width, height] = shapeOf(puzzle);
  return houseFamily('box', size, size, (index, at) => {
    const row = Math.floor(index / height) * height + Math.floor(at / width);
    return row * size + (index % height) * width + (at % width);
  });
}

const rule: Rule = {
  keys: ['box'],
  check,
  isOn: ({ box }) => Boolean(box),
  turn(puzzle, { swapsAxes }) {
    const [width, height] = shapeOf(puzzle);
    return { box: swapsAxes ? [height, width] : [width, height] };
  },
  houses: { key: (puzzle) => shapeOf(puzzle)[0], list: listBoxes },
  needsNoClues: true,
};

export default rule;
