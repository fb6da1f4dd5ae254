import { area } from '../../area.ts';
import english from '../../en/app/lesson.ts';
import translations from './lesson.linked.generated.ts';

export const lessonWords = area(english, translations);
