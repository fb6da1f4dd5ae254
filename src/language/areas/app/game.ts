import { area } from '../../area.ts';
import english from '../../en/app/game.ts';
import translations from './game.linked.generated.ts';

export const gameWords = area(english, translations);
