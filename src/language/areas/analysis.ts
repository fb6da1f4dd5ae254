import { area } from '../area.ts';
import english from '../en/analysis.ts';
import translations from './analysis.linked.generated.ts';

export type AnalysisWords = typeof english;

export const analysisWords = area(english, translations);
