import { area } from '../area.ts';
import english from '../en/techniques.ts';
import type { Shape } from '../shape.ts';
import translations from './techniques.linked.generated.ts';

export const techniqueTitles = area<Shape<typeof english>>(english, translations);
