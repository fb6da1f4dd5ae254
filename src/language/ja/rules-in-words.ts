// The rules of some puzzles, for those who are about to solve them.
import type { Values } from '../facts/kind.ts';

const inEvery = (houses: readonly string[]): string =>
  houses.length > 0 ? `${['行', '列', ...houses].join('、')}のどれにも` : 'どの行にも、どの列にも';

export const IN_FULL = {
  each({ areHeights, symbols, tallest }: Values): string {
    const noun = areHeights ? '高さ' : '数字';
    if (symbols === 'all') return '盤面の上に示された記号';
    if (tallest) return `1から${tallest}までの${noun}`;
    return `すべての${noun}（4×4なら1から4まで${symbols === 'some' ? '。記号が示されていればその記号' : ''}）`;
  },
  filling: (houses: readonly string[], each: string): string =>
    `${inEvery(houses)}、${each}が1つずつ入るようにマスを埋めます。`,
  clues: (tells: string): string =>
    `マスにはビルが建っています。盤面の外の数字（手がかり）は、そこから行や列をながめたときに${tells}を表します。高いビルの奥にある低いビルは、隠れて見えません。`,
  further: (title: string, text: string): string => `${title}：${text}`,
};

/** For a small screen, and one puzzle. */
export const IN_BRIEF = {
  each: ({ symbols, tallest }: Values): string => (symbols === 'all' ? 'すべての記号' : `1〜${tallest}`),
  filling: (houses: readonly string[], each: string): string =>
    `各${['行', '列', ...houses].join('・')}に${each}が1つずつ入ります。`,
  clues: (tells: string): string =>
    `外の手がかりは、そこから${tells}です。高いビルは奥の低いビルを隠します。`,
};
