import { area } from '../area.ts';
import english from '../en/analysis.ts';
import type { Shape } from '../shape.ts';
import translations from './analysis.linked.generated.ts';

export const analysisWords = area<Shape<typeof english>>(english, translations);
