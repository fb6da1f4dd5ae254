import { counted } from '../../names.ts';
import type { Prose } from '../../prose.ts';

export default {
  name: 'gemischte Information',
  summary: 'Eine Randzahl ist die Anzahl der sichtbaren Häuser, die Höhe des ersten Hauses oder beides.',
  clue: {
    tells: 'wie viele Häuser du siehst oder wie hoch das erste ist (oder beides)',
    finds: ([seen, first = seen]) =>
      `sieht ${counted(seen, 'Haus', 'Häuser')}, und das erste hat die Höhe ${first}`,
  },
} satisfies Prose;
