import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `avoir ${say.the(value)} pour premier immeuble caché`,
    lesson:
      'À partir d’un indice, les hauteurs montent, et la première descente mène à la hauteur qu’il indique.',
  },
} satisfies RuleReasons;
