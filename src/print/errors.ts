import { errorsOf, messagesOf } from '../language/catalogue.ts';
import { PRINT_ERRORS } from '../language/en/errors/print.ts';

export const printError = errorsOf(PRINT_ERRORS);
export const printWarning = messagesOf(PRINT_ERRORS);
