import type { FormatsPart, Phrase } from '../../formats/part.ts';

const shape: Phrase[1] = ([, width, height]) => ({ box: [Number(width), Number(height)] });

const part: FormatsPart = {
  key: 'box',
  header: ({ box }) => box && `boxes ${box.join('x')}`,
  phrases: [
    [/^box(?:es)? (\d+) ?[x ] ?(\d+)/, shape],
    [/^(\d+) ?x ?(\d+) box(?:es)?\b(?! \d+ ?x)/, shape],
  ],
};

export default part;
