import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value) => `Höhen mit dem Produkt ${value} sehen`,
    lesson:
      'Zerlege eine Randzahl in ein Produkt verschiedener Höhen, darunter die größte. Das sind die sichtbaren Häuser; eine 1 ganz vorn ändert nichts.',
  },
} satisfies RuleReasons;
