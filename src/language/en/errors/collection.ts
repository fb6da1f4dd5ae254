import { quoted } from '../names.ts';

export const COLLECTION_ERRORS = {
  'no-such-number': ({ found, last }: { found: unknown; last: number }) =>
    `there is no puzzle ${quoted(found)}: the collection has numbers 1 to ${last}`,
  'no-such-block': ({ found }: { found: unknown }) => `the collection has sizes 4 to 9, not ${quoted(found)}`,
  'not-a-number-range': ({ found }: { found: string }) =>
    `${quoted(found)} is not a number or a range, such as 734 or 1-12`,
};
