import { quoted, square } from '../../names.ts';

export default {
  'parks-range': ({ found, size }: { found: unknown; size: number }) =>
    `公園の数が${quoted(found)}になっています。${square(size)}では0から${size - 1}までです`,
};
