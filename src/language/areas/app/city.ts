import { area } from '../../area.ts';
import english from '../../en/app/city.ts';
import translations from './city.linked.generated.ts';

export const cityWords = area(english, translations);
