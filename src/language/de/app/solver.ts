// The Solver page: setting a puzzle up, typing it in and taking it away.

import type English from '../../en/app/solver.ts';
import type { Expected } from '../../en/app/solver.ts';
import type { Shape } from '../../shape.ts';
import { counted } from '../names.ts';
import { RULE_PARTS } from '../rules/web.generated.ts';

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case 'clue':
      return `In diesem ${expected.size}×${expected.size}-Rätsel gehen die Randzahlen von 1 bis ${expected.most}`;
    case 'cell': {
      const { size, lowest, tallest, hasParks } = expected;
      return `In diesem ${size}×${size}-Rätsel enthalten die Felder ${lowest} bis ${tallest}${hasParks ? ' oder x für einen Park' : ''}`;
    }
    case 'number':
      return `Die Zahlen gehen von ${expected.least} bis ${expected.most}`;
    case 'nothing':
      return `Für „${expected.rule}“ gibt es keine Zahlen`;
  }
}

export default {
  heading: 'Eigenes Rätsel lösen',
  invitation: 'Du steckst fest oder prüfst einen Entwurf? Gib das Rätsel unten ein.',
  howToKeep: 'Mit „Exportieren“ oder „Teilen“ sicherst du es.',

  setup: {
    name: 'Aufbau',
    combined: 'Kombiniert',
    bareGrid: 'Gitter',
    none: 'Keine',
    hasFrame: 'Zahlen am Rand',
    setAside: (count) =>
      count === 1
        ? '1 Angabe passt nicht zu dieser Größe und Variante. Sie bleibt erhalten, falls du zurückwechselst.'
        : `${count} Angaben passen nicht zu dieser Größe und Variante. Sie bleiben erhalten, falls du zurückwechselst.`,
    draft: ({ size, variant, clues, givens, answers }) =>
      [
        `${size}×${size} ${variant}`,
        clues > 0 && counted(clues, 'Randzahl', 'Randzahlen'),
        givens > 0 && counted(givens, 'Vorgabe', 'Vorgaben'),
        answers > 0 && counted(answers, 'Eintrag', 'Einträge'),
      ]
        .filter(Boolean)
        .join(', '),
  },

  pasting: {
    box: 'Rätsel einfügen oder ablegen',
    placeholder: 'Oder Rätsel hier einfügen',
    openFile: 'Datei öffnen',
    empty: 'Textfeld leeren',
    anyFormat: 'Automatisch',
    noOrder: 'Keine Randzahlenliste',
    whichPuzzle: 'Welches Rätsel',
    take: 'Ins Gitter übernehmen',
    tooLarge: (file, megabytes) => `„${file}“ ist größer als die erlaubten ${megabytes} MB.`,
    unreadable: (file) => `„${file}“ ließ sich nicht als Datei lesen.`,
    replaced: {
      pasted: 'Das eingefügte Rätsel hat deinen Entwurf ersetzt.',
      typed: 'Das eingegebene Rätsel hat deinen Entwurf ersetzt.',
      linked: 'Das Rätsel aus dem Link hat deinen Entwurf ersetzt.',
      opened: 'Das geöffnete Rätsel hat deinen Entwurf ersetzt.',
    },
  },

  editor: {
    name: 'Dein Rätsel',
    typing: 'Ich gebe ein',
    cluesAndGivens: 'Rand und Vorgaben',
    givens: 'Vorgaben',
    answers: 'Meine Einträge',
    clear: { board: 'Gitter leeren', answers: 'Meine Einträge löschen', drawing: 'Zeichnung löschen' },
    cleared: {
      board: 'Das Gitter wurde geleert.',
      answers: 'Deine Einträge wurden gelöscht.',
      drawing: 'Die Zeichnung wurde gelöscht.',
    },
    keys({ drags, taps }) {
      const keys = [drags && 'Umschalt mit Pfeiltaste zieht', taps && 'Leertaste tippt an'];
      return `Mit der Tastatur: ${keys.filter(Boolean).join(', ')}.`;
    },
  },

  refusals: {
    misfit: (key, expected) => `„${key}“ passt hier nicht: ${expectation(expected)}.`,
    tooLarge: (digits, expected) => `${digits} ist zu groß: ${expectation(expected)}.`,
    oneClue: 'Diese Variante hat nur eine Randzahl, links von Zeile 1.',
    isGiven: 'Dieses Feld ist eine Vorgabe. Wähle „Rand und Vorgaben“, um sie zu ändern.',
    oneRow: 'In dieser Variante wird nur Zeile 1 ausgefüllt.',
  },

  rules: RULE_PARTS,

  outlets: {
    play: 'Spielen',
    buildSolution: 'Eine Lösung bauen',
    noneFound: 'Es wurde keine gefunden.',
    export: 'Exportieren',
    format: 'Format',
    writing: 'Wird geschrieben…',
    text: 'Das Rätsel als Text',
    isCut: '… (der Rest steht in der Datei)',
    copy: 'Kopieren',
    download: 'Herunterladen',
  },
} satisfies Shape<typeof English>;
