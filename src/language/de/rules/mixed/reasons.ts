import { buildingCount, type RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `${buildingCount(value)} sehen oder ${say.the(value)} als erstes Haus haben`,
    lesson: 'Eine Randzahl, die nicht die Höhe ihres ersten Hauses ist, muss die sichtbaren Häuser zählen.',
  },
} satisfies RuleReasons;
