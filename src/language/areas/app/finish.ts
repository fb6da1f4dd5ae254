import { area } from '../../area.ts';
import english from '../../en/app/finish.ts';
import translations from './finish.linked.generated.ts';

export const finishWords = area(english, translations);
