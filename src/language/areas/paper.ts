import { area } from '../area.ts';
import english from '../en/paper.ts';
import translations from './paper.linked.generated.ts';

export type PaperWords = typeof english;

export const paperWords = area(english, translations);
