import type { RuleProse } from '../../../rule-prose.ts';

const diagonal = (isFalling: boolean): string => (isFalling ? '右下がりの対角線' : '右上がりの対角線');

export default {
  name: '対角線',
  summary: '2本の対角線にも、それぞれ行と同じ数字がひとそろい入ります。',
  house: { kind: 'diagonal', noun: '対角線', name: ({ index }) => diagonal(index === 0), every: '対角線' },
  cell: ({ falling, rising }: { falling: boolean; rising: boolean }): string =>
    `${falling && rising ? '両方の対角線' : diagonal(falling)}上`,
} satisfies RuleProse;
