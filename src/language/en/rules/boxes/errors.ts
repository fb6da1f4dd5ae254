export default {
  'not-a-box': () => 'box must be [width, height], two whole numbers from 1 up',
  'box-does-not-tile': ({ width, height, size }: { width: number; height: number; size: number }) =>
    `a ${width}×${height} box does not tile a ${size}×${size}: its width times its height must be ${size}`,
};
