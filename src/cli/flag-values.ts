// Readers for the values of flags, to pass to commander's `option`.
import { InvalidArgumentError } from '@commander-js/extra-typings';

export function wholeNumber(low: number, high: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= low && value <= high) return value;
    const range = high === Number.MAX_SAFE_INTEGER ? `${low} up` : `${low} to ${high}`;
    throw new InvalidArgumentError(`It must be a whole number from ${range}.`);
  };
}

const LONGEST_RANGE = 1000;

/** Such as `2,3` or `2-4,6`. */
export function numberList(text: string): number[] {
  return text.split(',').flatMap((part) => {
    const [, low, high = low] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    const length = Number(high) - Number(low) + 1;
    if (length > 0 && length <= LONGEST_RANGE) return Array.from({ length }, (_, at) => Number(low) + at);
    throw new InvalidArgumentError(
      `It must be a list such as 2,3 or 2-4,6, with at most ${LONGEST_RANGE} in a range.`,
    );
  });
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0, such as 30 or 0.5.');
}
