import { area } from '../area.ts';
import english from '../en/explaining.ts';
import type { ExplainingWords } from '../shapes.ts';
import translations from './explaining.linked.generated.ts';

export const explainingWords = area<ExplainingWords<never>>(english, translations);
