// What the Solver page finds out about a puzzle, and what its five tools say.
import type English from '../../en/app/findings.ts';
import type { Shape } from '../../shape.ts';
import { capitalized, cellName, counted, LEVEL_NAMES } from '../names.ts';

export default {
  name: 'Befund',
  tools: {
    hint: { label: 'Tipp', purpose: 'Der nächste Schritt nach deinen Einträgen, oder dein Fehler.' },
    steps: { label: 'Schritte', purpose: 'Der Lösungsweg bis zum Ende, Zug um Zug.' },
    solution: { label: 'Lösung', purpose: 'Das fertige Gitter, bei mehreren Lösungen zwei.' },
    candidates: { label: 'Kandidaten', purpose: 'Was in jedem Feld wirklich stehen kann.' },
    analysis: { label: 'Analyse', purpose: 'Welche Randzahlen falsch sind, fehlen oder entbehrlich sind.' },
  },
  searchLonger: 'Länger suchen',

  verdict: {
    unfinished: 'Die Zeichnung ist noch nicht fertig',
    more: (faults) => `Und ${counted(faults, 'weiterer', 'weitere')} Fehler.`,
    blank: 'Übertrage dein Rätsel ins Gitter',
    blankDetail: (hasFrame) =>
      `Wähle ${hasFrame ? 'einen Kreis oder ' : ''}ein Feld, dann die Zahl. Die Pfeiltasten gehen auch.`,
    checking: 'Wird geprüft…',
    unique: 'Genau eine Lösung',
    uniqueDetail: (level) => `Das Rätsel ist in Ordnung.${level ? ` Stufe: ${LEVEL_NAMES[level]}.` : ''}`,
    unsolvable: 'Keine Lösung',
    unsolvableDetail: 'Vielleicht ist eine Zahl vertippt, oder es ist eine andere Variante.',
    multiple: (count, isExact) => `Mehrere Lösungen: ${isExact ? 'genau' : 'mindestens'} ${count}`,
    multipleDetail: 'Es fehlen noch Randzahlen oder Vorgaben.',
    unknown: 'Noch kein Ergebnis',
    unknownDetail: (seconds) => `Die Suche wurde nach ${seconds} Sekunden beendet.`,
  },

  answers: {
    solved: 'Gelöst: Deine Einträge erfüllen alle Regeln.',
    fitNone: 'Deine Einträge passen zu keiner dieser Lösungen.',
    fitOne: 'Mit deinen Einträgen bleibt nur eine Lösung. Waren sie im Rätsel vorgedruckt?',
    makeGivens: 'Einträge zu Vorgaben machen',
    erase(answers, inNotes) {
      if (answers === 0) return 'Markierte Notizen löschen';
      return `${answers === 1 ? 'Markierten Eintrag' : 'Markierte Einträge'}${inNotes ? ' und Notizen' : ''} löschen`;
    },
  },

  completion: {
    start: 'Vervollständigen',
    purpose: 'Ergänzt deine Angaben, bis das Rätsel eindeutig ist.',
    working: 'Ein passendes Gitter wird gesucht…',
    choices: 'Wie ergänzt wird',
    level: 'Stufe',
    anyLevel: 'Egal',
    symmetry: 'Symmetrie',
    symmetries: {
      none: 'Keine',
      'half-turn': 'Halbe Drehung',
      'quarter-turn': 'Vierteldrehung',
      mirror: 'Links und rechts',
      diagonal: 'Diagonal',
    },
    onlyClues: 'Nur Randzahlen ergänzen, keine Vorgaben',
    added(clues, givens) {
      const parts = [
        clues > 0 && counted(clues, 'Randzahl', 'Randzahlen'),
        givens > 0 && counted(givens, 'Vorgabe', 'Vorgaben'),
      ];
      return `Um ${parts.filter(Boolean).join(' und ')} ergänzt.`;
    },
  },

  hint: {
    working: 'Der leichteste Schritt wird gesucht…',
    depth: 'Verrate mir',
    depths: { where: 'Die Stelle', idea: 'Die Idee', proof: 'Alles' },
    fillIn: (cell) => `${cellName(cell)} ausfüllen`,
    fillInUnnamed: 'Ergebnis eintragen',
    none: {
      solved: 'Alle Felder sind ausgefüllt, ein Tipp ist nicht mehr nötig.',
      multiple: 'Bei mehreren Lösungen wäre ein Tipp nur geraten. „Schritte“ zeigt, was in jedem Fall folgt.',
      unsolvable: 'Ein Rätsel ohne Lösung hat keinen nächsten Schritt. „Analyse“ findet die falsche Zahl.',
      unknown: 'In der verfügbaren Zeit wurde kein Tipp gefunden.',
    },
  },

  steps: {
    workingOnSteps: 'Die Schritte werden ermittelt…',
    workingOnMoves: 'Die Züge werden ermittelt…',
    telling: 'Zeig mir den Lösungsweg',
    tellings: { own: 'Ab meinem Stand', start: 'Von Anfang an', steps: 'Jeden Schritt' },
    slider: 'Stelle in der Erklärung',
    keyMove: 'Schlüsselzug',
    outline: (keyMoves) =>
      keyMoves > 0 ? `Alle Züge, davon ${counted(keyMoves, 'Schlüsselzug', 'Schlüsselzüge')}` : 'Alle Züge',
    noSolution: 'Es gibt also keine Lösung.',
    endings: {
      solved: 'Damit steht jedes Feld fest: Das ist die Lösung.',
      multiple:
        'Hier enden die einfachen Schritte. Bei mehreren Lösungen lässt sich nicht jedes Feld logisch bestimmen.',
      unsolvable:
        'Hier enden die einfachen Schritte, bevor sich der Widerspruch zeigt. „Analyse“ findet ihn.',
      unknown: 'Die Zeit war um, bevor der nächste Schritt gefunden war.',
    },
  },

  solution: {
    working: 'Wird gelöst…',
    none: 'Es gibt keine Lösung.',
    two: (cells) => `Hier sind zwei der Lösungen. Sie unterscheiden sich in den ${cells} umrandeten Feldern.`,
    which: 'Im Gitter',
    first: 'Erste',
    second: 'Zweite',
    only: 'Die Lösung steht im Gitter.',
    some: 'Eine Lösung steht im Gitter; es kann weitere geben.',
    differs: (cells) =>
      `Sie weicht in ${counted(cells, 'umrandeten Feld', 'umrandeten Feldern')} von deinen Einträgen ab.`,
    howToHide: 'Drücke die Taste noch einmal, um sie auszublenden.',
  },

  candidates: {
    working: 'Alle Kandidaten werden probiert…',
    incomplete:
      'Jeder gezeigte Kandidat kommt in einer Lösung vor. Die Zeit war aber um, daher können weitere fehlen.',
    none: 'Ohne Lösung hat kein Feld einen Kandidaten.',
    meaning: 'Jedes Feld zeigt, was in mindestens einer Lösung darin steht.',
    open: (cells) => `${counted(cells, 'Feld steht', 'Felder stehen')} noch nicht fest.`,
    settled: 'Alle Felder stehen fest.',
  },

  analysis: {
    working: 'Wird analysiert…',
    waiting: 'Für die Analyse muss erst die Suche oben fertig sein.',
    headings: {
      repairs: 'So lässt es sich reparieren',
      conflict: 'Wo es hakt',
      additions: 'So wird es eindeutig',
      redundant: 'Was entbehrlich ist',
    },
    repair: capitalized,
    remove: (detail) => `Entfernen: ${detail}`,
    add: 'Ins Rätsel übernehmen',
  },
} satisfies Shape<typeof English>;
