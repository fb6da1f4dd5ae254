// The game's page, as it first loads.
import type English from '../../en/app/game.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, cellName, counted, LEVEL_NAMES } from '../names.ts';
import { quoted } from '../quoted.ts';

export default {
  heading: 'Hochhäuser spielen',

  toolbar: {
    menu: 'Menü',
    newGame: 'Neu',
    check: 'Prüfen',
    hintTip: 'Zeigt den nächsten Schritt; noch einmal wendet ihn an (H)',
    checkTip: 'Zeigt Fehler; noch einmal entfernt sie (C)',
    numberSign: 'Nr.',
    number: 'Rätselnummer',
    numberTip: 'Gib eine Nummer ein und drücke die Eingabetaste',
    standing: ({ level, score, time }) =>
      [level && capitalized(LEVEL_NAMES[level]), `Wertung ${score ?? '–'}`, time && `gelöst in ${time}`]
        .filter(Boolean)
        .join(' · '),
    pause: 'Pause',
    pauseTip: 'Pause (P)',
  },
  paused: 'Pause',
  resume: 'Weiter',

  keypad: {
    notes: 'Notizen',
    nudge: 'Anstoß',
    nudgeTip: 'Zeigt nur die Stelle; noch einmal die Idee (G)',
    digitFirst: 'Zahl zuerst',
    digitFirstTip: 'Wähle erst eine Zahl, dann die Felder dafür',
    setFlag: 'Merken',
    setFlagTip: 'Ein Merkpunkt, zu dem du zurückkehren kannst (F)',
    backToFlag: 'Merkpunkt',
  },

  primer: {
    keypad: 'Wähle ein Feld, dann seine Höhe.',
    mouse: [
      { gesture: 'Klick', effect: 'streicht einen Kandidaten' },
      { gesture: 'Rechtsklick', effect: 'trägt ihn ein' },
      { gesture: 'Mittel- oder Umschalt-Klick', effect: 'holt ihn zurück' },
    ],
    finger: [
      { gesture: 'Antippen', effect: 'streicht einen Kandidaten' },
      { gesture: 'Erneut antippen', effect: 'holt ihn zurück' },
      { gesture: 'Eine Taste', effect: 'füllt das zuletzt berührte Feld' },
    ],
    lesson: 'Spielen lernen',
    chooser: 'Größe und Stufe',
  },

  coach: {
    name: 'Trainer',
    solved: (time) => ['Gelöst', `in ${time}`],
    revealed: (isUnique) =>
      `Das ist ${isUnique ? 'die' : 'eine'} Lösung. „Zurück“ bringt dich wieder zu deinem Stand.`,
    showIdea: 'Idee zeigen',
    showProof: 'Beweis zeigen',
    why: 'Warum?',
    dismiss: 'Ausblenden',
    applied: (code) => `${code} angewendet.`,
    mistakes({ wrong, deleted, cells }) {
      const parts = [
        wrong > 0 && counted(wrong, 'falscher Eintrag', 'falsche Einträge'),
        deleted > 0 && `${counted(deleted, 'Feld', 'Felder')} ohne den richtigen Kandidaten`,
      ];
      const where = cells.length > 0 ? ` (${cells.map(cellName).join(', ')})` : '';
      return `${wrong + deleted} Fehler${where}: ${parts.filter(Boolean).join(' und ')}.`;
    },
    clearErrors: 'Fehler entfernen',
    cleared: (count) => `${count} Fehler entfernt.`,
    noErrors: 'Bisher keine Fehler.',
    noAnswer: {
      multiple:
        'Dieses Rätsel hat mehrere Lösungen und lässt sich daher nicht allein mit Logik zu Ende lösen.',
      unsolvable: 'Dieses Rätsel hat keine Lösung. Die Seite „Löser“ kann die falsche Zahl finden.',
      unknown: 'In der verfügbaren Zeit wurde keine Antwort gefunden.',
    },
    examine: 'Rätsel untersuchen',
  },

  moves: {
    fullButBroken: 'Alle Felder sind gefüllt, aber eine Regel ist verletzt. „Prüfen“ zeigt, wo.',
    noNotesHere: 'Dieses Feld hat schon einen Eintrag. Lösche ihn, um dort Notizen zu machen.',
    noCellChosen: 'Wähle erst ein Feld oder schalte „Zahl zuerst“ ein.',
    isGiven: 'Dieses Feld ist vorgegeben und lässt sich nicht ändern.',
    undone: 'Rückgängig gemacht.',
    redone: 'Wiederholt.',
    checkpointSet: 'Stand gemerkt. Probiere etwas aus: „Merkpunkt“ bringt dich hierher zurück.',
    checkpointRemoved: 'Merkpunkt entfernt.',
    backAtCheckpoint: 'Zurück am Merkpunkt.',
    restarted: 'Das Gitter ist leer. „Zurück“ holt deinen Stand wieder.',
    notesOn: 'Notizen an.',
    notesOff: 'Notizen aus.',
  },

  opening: {
    making: ({ size, level }) =>
      `Ein neues ${size}×${size}-Rätsel${level ? ` (${LEVEL_NAMES[level]})` : ''} entsteht…`,
    makingPractice: 'Ein Übungsrätsel entsteht…',
    notANumber: (typed, most) =>
      `${quoted(typed)} ist keine Rätselnummer: Die Sammlung hat die Nummern 1 bis ${most}.`,
    firstInLink: (count) => `Der Link enthält ${count} Rätsel; dies ist das erste.`,
    badLink: (reason) => `Der Link ließ sich nicht öffnen. ${reason}`,
    damaged: 'Der Spielstand war beschädigt. Was lesbar war, ist erhalten geblieben.',
  },

  keeping: {
    storageFails:
      'Der Speicher dieses Browsers ist voll oder gesperrt. Deine Züge gehen verloren, wenn du die Seite schließt. Du kannst sie im Menü unter „Fortschritt“ exportieren.',
    tip: 'Ein Browser kann deinen Fortschritt löschen, wenn du länger weg bist: Safari tut das nach sieben Tagen.',
    how: 'So sicherst du ihn',
  },
} satisfies Shape<typeof English>;
