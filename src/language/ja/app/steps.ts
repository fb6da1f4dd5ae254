// What stands around a hint or a step, in the game and on the Solver page.
import type English from '../../en/app/steps.ts';
import type { Shape } from '../../shape.ts';
import { cellName } from '../names.ts';

const steps: Shape<typeof English> = {
  whereToLook: '注目する場所',
  previous: { step: '前の手順', link: '前の推論' },
  next: { step: '次の手順', link: '次の推論' },
  legend: (cell) => `（${cellName(cell)}は、上から${cell.row + 1}番目、左から${cell.col + 1}番目のマスです）`,
  practice: (technique) => ['練習：', technique, '。その手前までは進めてあります。'],
};

export default steps;
