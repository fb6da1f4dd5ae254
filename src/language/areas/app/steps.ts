import { area } from '../../area.ts';
import english from '../../en/app/steps.ts';
import translations from './steps.linked.generated.ts';

export const stepsWords = area(english, translations);
