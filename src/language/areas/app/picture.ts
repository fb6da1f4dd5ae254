import { area } from '../../area.ts';
import english from '../../en/app/picture.ts';
import translations from './picture.linked.generated.ts';

export const pictureWords = area(english, translations);
