import { errorsOf } from '../language/catalogue.ts';
import { PICTURE_ERRORS } from '../language/en/errors/picture.ts';

export const pictureError = errorsOf(PICTURE_ERRORS);
