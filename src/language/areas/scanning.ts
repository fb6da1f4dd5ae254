import { area } from '../area.ts';
import english from '../en/scanning.ts';
import type { Shape } from '../shape.ts';
import translations from './scanning.linked.generated.ts';

export const scanningWords = area<Shape<typeof english>>(english, translations);
