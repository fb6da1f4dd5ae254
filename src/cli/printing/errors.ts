import { errorsOf } from '../../language/catalogue.ts';
import { PRINT_COMMAND_ERRORS } from '../../language/en/errors/print-command.ts';

export const usageError = errorsOf(PRINT_COMMAND_ERRORS);
