import { area } from '../area.ts';
import english from '../en/describing.ts';
import type { DescribingWords } from '../shapes.ts';
import translations from './describing.linked.generated.ts';

export const describingWords = area<DescribingWords>(english, translations);
