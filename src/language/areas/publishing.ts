import { area } from '../area.ts';
import english from '../en/publishing.ts';
import type { Shape } from '../shape.ts';
import translations from './publishing.linked.generated.ts';

export const publishingWords = area<Shape<typeof english>>(english, translations);
