// Flags of `skyscrapers print` that do not go together.
import { quoted } from '../names.ts';

export const PRINT_COMMAND_ERRORS = {
  'print-out-ending': ({ out }: { out: string }): string =>
    `--out is ${quoted(out)}, but must end in .pdf or .svg, or in / for a folder`,
  'print-flag-needs-ending': ({ flag, ending }: { flag: string; ending: string }): string =>
    `${flag} needs an --out that ends in ${ending}`,
  'print-flag-needs-book': ({ flag }: { flag: string }): string => `${flag} needs --book`,
  'print-flag-for-new': ({ flag }: { flag: string }): string =>
    `${flag} is for new puzzles, so it does not go with an input or --number`,
  'print-flag-for-read': ({ flag, other }: { flag: string; other: string }): string =>
    `${flag} is for puzzles that are read, so it does not go with ${other}`,
  'print-svg-of-several': ({ count }: { count: number }): string =>
    `an SVG holds one puzzle, not ${count}: write a .pdf or a folder/ for several`,
};
