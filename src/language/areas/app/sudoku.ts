import { area } from '../../area.ts';
import english from '../../en/app/sudoku.ts';
import translations from './sudoku.linked.generated.ts';

export const sudokuWords = area(english, translations);
