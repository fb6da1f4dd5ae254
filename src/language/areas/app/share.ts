import { area } from '../../area.ts';
import english from '../../en/app/share.ts';
import translations from './share.linked.generated.ts';

export const shareWords = area(english, translations);
