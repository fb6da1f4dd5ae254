import { BUILDING, type RuleReasons, several } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `voir ${several(value, BUILDING)}, ou avoir ${say.the(value)} en tête`,
    lesson: 'Un indice qui n’est pas la hauteur du premier immeuble compte forcément les immeubles visibles.',
  },
} satisfies RuleReasons;
