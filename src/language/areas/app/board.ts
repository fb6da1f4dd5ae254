import { area } from '../../area.ts';
import english from '../../en/app/board.ts';
import translations from './board.linked.generated.ts';

export const boardWords = area(english, translations);
