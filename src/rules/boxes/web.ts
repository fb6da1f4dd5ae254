import { type BoxShape, boxShapes } from '../../data/box-shapes.ts';
import type { Setting, WebPart } from '../../web/solver/state/part.ts';

const settingOf = (box: BoxShape): Setting => ({ name: box.join('×'), fields: { box } });

const part: WebPart = {
  picker: (size) => [
    ...boxShapes(size).map(settingOf),
    { ...settingOf([size, 1]), isOdd: true },
    { ...settingOf([1, size]), isOdd: true },
  ],
};

export default part;
