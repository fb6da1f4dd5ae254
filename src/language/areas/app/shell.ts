import { area } from '../../area.ts';
import english from '../../en/app/shell.ts';
import translations from './shell.linked.generated.ts';

export const shellWords = area(english, translations);
