import type { Prose } from '../../grammar.ts';

export default {
  name: 'sommes',
  summary: 'Un indice additionne les hauteurs des immeubles visibles au lieu de les compter.',
  clue: {
    tells: 'la somme des hauteurs des immeubles visibles',
    finds: ([sum]) => `voit des hauteurs dont la somme est ${sum}`,
  },
} satisfies Prose;
