import { area } from '../../area.ts';
import english from '../../en/app/solver.ts';
import translations from './solver.linked.generated.ts';

export const solverWords = area(english, translations);
