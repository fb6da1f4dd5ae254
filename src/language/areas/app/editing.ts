import { area } from '../../area.ts';
import english from '../../en/app/editing.ts';
import translations from './editing.linked.generated.ts';

export const editingWords = area(english, translations);
