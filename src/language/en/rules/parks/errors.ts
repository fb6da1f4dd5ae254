import { quoted } from '../../names.ts';

export default {
  'parks-range': ({ found, size }: { found: unknown; size: number }) =>
    `parks is ${quoted(found)}, but a ${size}×${size} can have 0 to ${size - 1}`,
};
