export default {
  'not-a-box': () => 'boxは、1以上の整数2つで[幅, 高さ]のように書いてください',
  'box-does-not-tile': ({ width, height, size }: { width: number; height: number; size: number }) =>
    `${width}×${height}のブロックでは、${size}×${size}を敷き詰められません。幅×高さが${size}になるようにしてください`,
};
