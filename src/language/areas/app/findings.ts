import { area } from '../../area.ts';
import english from '../../en/app/findings.ts';
import translations from './findings.linked.generated.ts';

export const findingsWords = area(english, translations);
