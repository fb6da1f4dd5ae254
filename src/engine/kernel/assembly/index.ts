// The general kernel, in AssemblyScript: boards up to 16×16, or 13×13 with clues. kernel.ts drives it.
import { prepareMoves } from './sweep';

export { CLUES, HOUSES_OF_SLOT, INPUT, LINKS, loadBoard } from './board';
export { FILLING, search, startSearch } from './search';

prepareMoves();
