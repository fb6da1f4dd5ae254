import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value) => `見えるビルの高さの積は${value}です`,
    lesson:
      '手がかりを、最大の高さを含む、異なる高さの積に分解します。それが見えるビルです。先頭に1があっても積は変わりません。',
  },
} satisfies RuleReasons;
