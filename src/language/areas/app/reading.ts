import { area } from '../../area.ts';
import english from '../../en/app/reading.ts';
import translations from './reading.linked.generated.ts';

export const readingWords = area(english, translations);
