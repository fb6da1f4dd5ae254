import type { Prose } from '../../prose.ts';

export default {
  name: 'Summen',
  summary: 'Eine Randzahl zählt die sichtbaren Häuser nicht, sondern addiert ihre Höhen.',
  clue: {
    tells: 'wie hoch die sichtbaren Häuser zusammen sind',
    finds: ([sum]) => `sieht Höhen mit der Summe ${sum}`,
  },
} satisfies Prose;
