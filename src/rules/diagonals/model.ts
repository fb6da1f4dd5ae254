import { houseFamily } from '../../model/houses.ts';
import { flagRule, type Rule } from '../../model/rule.ts';

const rule: Rule = {
  ...flagRule('diagonals'),
  houses: {
    key: () => '',
    // Diagonal 0 starts top left.
    list: ({ size }) =>
      houseFamily('diagonal', 2, size, (which, row) => row * size + (which ? size - 1 - row : row)),
  },
};

export default rule;
