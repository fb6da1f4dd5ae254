// The general kernel once more, with counting added. As a module of its own, it stays out of programs that only solve.
export {
  CLUES,
  FILLING,
  HOUSES_OF_SLOT,
  INPUT,
  LINKS,
  loadBoard,
  search,
  startSearch,
} from '../../kernel/assembly/index';
export { countAll } from './count';
