import { area } from '../../area.ts';
import english from '../../en/app/print.ts';
import translations from './print.linked.generated.ts';

export const printWords = area(english, translations);
