import { area } from '../area.ts';
import english from '../en/errors.ts';
import type { Shape } from '../shape.ts';
import translations from './errors.linked.generated.ts';

export const errorWords = area<Shape<typeof english>>(english, translations);
