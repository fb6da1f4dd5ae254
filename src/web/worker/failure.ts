// An error that is sent between threads keeps only its message and a built-in name, so errors travel as plain data.
import type { Coded } from '../../data/errors.ts';

/** The library's errors have a code and facts; others have neither. */
export type Failure = Error & Partial<Coded>;

export function packed(error: unknown): Failure {
  const { name = 'Error', message = String(error), stack, code, facts } = Object(error);
  return { name, message, stack, ...(facts && { code, facts }) };
}

export function unpacked(failure: Failure): Failure {
  return failure instanceof Error ? failure : Object.assign(new Error(), failure);
}
