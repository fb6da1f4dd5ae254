// The lesson for a newcomer.
import type English from '../../en/app/lesson.ts';
import type { Shape } from '../../shape.ts';

export default {
  pages: {
    seeing: {
      ask: 'Jede Zahl ist die Höhe eines Hauses. Du stehst am linken Ende dieser Straße. Wähle alle Häuser aus, die du sehen kannst.',
      moral:
        'Du siehst drei, also steht an diesem Ende die Randzahl 3. Ein Haus verdeckt alle niedrigeren dahinter.',
    },
    one: {
      ask: 'Hier steht eine 1 am Rand. Vertausche so lange je zwei Häuser, bis du nur noch eines siehst.',
      moral: 'Neben einer 1 am Rand steht immer das höchste Haus. Dort fängst du ein Rätsel am besten an.',
    },
    all: {
      ask: 'Vertausche nun Häuser, bis du alle vier siehst.',
      moral:
        'Nur bei einer Treppe sind alle zu sehen. Je größer die Randzahl, desto weiter hinten stehen die hohen Häuser.',
    },
    grid: {
      ask: 'In jeder Zeile und jeder Spalte kommt jede Höhe genau einmal vor. Welche Höhe gehört in das markierte Feld?',
      moral:
        'In seiner Zeile stehen 1 und 4, in seiner Spalte die 3. Das sind schon alle Regeln! Wenn du nicht weiterkommst, hol dir einen Tipp.',
    },
  },
  isHidden: (height, behind) => `Die ${height} wird von der ${behind} verdeckt.`,
  seesOther: (seen, clue) => `Du siehst jetzt ${seen}, die Randzahl verlangt ${clue}.`,
  inRow: (height) => `In dieser Zeile steht schon eine ${height}.`,
  inColumn: (height) => `In dieser Spalte steht schon eine ${height}.`,
  seen: 'sichtbar',
  hidden: 'verdeckt',
  example: 'Beispiel',
  skip: 'Überspringen',
  next: 'Weiter',
  play: 'Leichtes Rätsel spielen',
} satisfies Shape<typeof English>;
