import { area } from '../../area.ts';
import english from '../../en/app/dialogs.ts';
import translations from './dialogs.linked.generated.ts';

export const dialogsWords = area(english, translations);
