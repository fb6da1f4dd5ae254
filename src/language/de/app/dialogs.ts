// The game's menu and the dialogs behind it.

import type English from '../../en/app/dialogs.ts';
import type { GameName } from '../../en/app/dialogs.ts';
import type { Shape } from '../../shape.ts';
import { counted, LEVEL_NAMES } from '../names.ts';

function gameName({ number, kind, level }: GameName): string {
  return `${number ? `Nr. ${number}, ` : ''}${kind}${level ? `, ${LEVEL_NAMES[level]}` : ''}`;
}

const STATES = {
  open: '',
  other: ', andere Fassung',
  solved: ', gelöst',
  revealed: ', Lösung aufgedeckt',
  discarded: ', verworfen',
};

const DIRECTIONS = {
  R: 'in einer Zeile von links',
  L: 'in einer Zeile von rechts',
  D: 'in einer Spalte von oben',
  U: 'in einer Spalte von unten',
};

export default {
  titles: {
    menu: 'Menü',
    why: 'Warum?',
    chooser: 'Rätsel wählen',
    collection: 'Die Sammlung',
    practice: 'Eine Technik üben',
    lesson: 'Spielen lernen',
    progress: 'Fortschritt',
    settings: 'Einstellungen',
    controls: 'Maus, Finger und Tasten',
    share: 'Dieses Rätsel teilen',
  },

  menu: {
    play: 'Spielen',
    chooser: { label: 'Rätsel wählen', detail: 'Größe, Stufe, Variante' },
    daily: { label: 'Tagesrätsel', detail: 'Für heute gelöst' },
    collection: { label: 'Sammlung', detail: 'Alle 3000 Rätsel' },
    progress: { label: 'Fortschritt', detail: 'Spiele, Zeiten, Export' },
    thisGame: 'Dieses Spiel',
    restart: { label: 'Von vorn', detail: 'Das Gitter leeren' },
    fillNotes: { label: 'Alle Notizen', detail: 'In jedes leere Feld' },
    share: { label: 'Teilen', detail: 'Link zum Rätsel' },
    settings: { label: 'Einstellungen', detail: 'Modus, Hilfen, Design' },
    learn: 'Lernen',
    lesson: { label: 'Einführung', detail: 'Die Regeln in Kürze' },
    practice: { label: 'Üben', detail: 'Eine Technik' },
    controls: { label: 'Bedienung', detail: 'Maus und Tasten' },
  },

  why: {
    stale: 'Das Gitter hat sich seit diesem Tipp geändert.',
    code: (rule, direction) =>
      `${rule}${direction} ist die klassische Regel ${rule}, gelesen ${DIRECTIONS[direction]}.`,
    where: 'Wo',
    idea: 'Die Idee',
    proof: 'Der Beweis',
  },

  chooser: {
    anySize: 'Egal',
    level: 'Stufe',
    anyLevel: 'Egal',
    source: 'Quelle',
    fromCollection: 'Sammlung',
    generated: 'Neu erzeugt',
    addRules: 'Weitere Regeln',
    remark: '„Neu“ bringt dann weitere dieser Art.',
    start: 'Los',
  },

  collection: {
    done: (done, count) => `${done} von ${count} gelöst`,
    doneTile: (number, time) => `${number}, gelöst in ${time}`,
    doneTip: (time) => `Gelöst in ${time}`,
  },

  practice:
    'Du bekommst ein neues Rätsel, gelöst bis zu der Stelle, an der es mit dieser Technik am leichtesten weitergeht. Bei einer seltenen Technik kann die Suche etwas dauern.',

  times: {
    none: 'Löse ein Rätsel, dann steht hier deine Zeit.',
    puzzles: 'Rätsel',
    done: 'Gelöst',
    best: 'Bestzeit ohne Hilfe',
  },

  games: {
    name: gameName,
    standing: ({ answered, cells, time, state }) =>
      `${answered} von ${cells} Feldern in ${time}${STATES[state]}`,
    unfinished: 'Angefangene Spiele',
    ended: 'Beendete Spiele',
    discard: (game) => `Verwerfen: ${gameName(game)}`,
    discarded: (game) => `Verworfen: ${gameName(game)}.`,
  },

  backup: {
    heading: 'Sichern und andere Geräte',
    onlyHere: 'Dein Fortschritt liegt nur in diesem Browser.',
    isSafe: 'Der Browser hat zugesagt, ihn nicht von sich aus zu löschen.',
    isAtRisk:
      'Ein Browser kann ihn löschen, wenn du länger weg bist; Safari tut das nach sieben Tagen. Exportiere ihn daher ab und zu, oder lege diese App auf den Home-Bildschirm und importiere ihn dort.',
    onlyAdds: 'Ein Import ergänzt nur: Die bessere Zeit und der größere Fortschritt bleiben.',
    export: 'Exportieren',
    import: 'Importieren',
    tooLarge: (megabytes) => `Eine Fortschrittsdatei ist höchstens ${megabytes} MB groß.`,
    imported: (games, results) =>
      `${counted(games, 'Spiel', 'Spiele')} und ${counted(results, 'Ergebnis', 'Ergebnisse')} importiert.`,
    known: (games) => `${counted(games, 'Spiel war', 'Spiele waren')} hier schon genauso weit oder weiter.`,
    diverged: (games) =>
      `${counted(games, 'Spiel ist', 'Spiele sind')} hier anders verlaufen: Beide Fassungen bleiben erhalten, geöffnet wird die weiter gespielte.`,
    damaged: (entries) => `${counted(entries, 'Eintrag war', 'Einträge waren')} nicht lesbar.`,
    partial: (games) =>
      `Bei ${counted(games, 'Spiel', 'Spielen')} waren die Zeit oder die letzten Züge beschädigt und sind verloren.`,
    notStored: 'Der Speicher ist voll oder gesperrt. Bewahre die Datei daher auf.',
  },

  settings: {
    mode: 'Modus',
    classic: 'Klassisch',
    keypad: 'Tastenfeld',
    classicRule: 'Jedes Feld beginnt mit allen Kandidaten, und du klickst sie weg.',
    keypadRule: 'Die Felder sind anfangs leer. Wähle eines und trage seine Höhe oder deine Notizen ein.',
    tooLargeForClassic: 'Ein so großes Gitter spielst du immer mit dem Tastenfeld.',
    tidy: 'Notizen beim Eintragen einer Höhe bereinigen',
    showRules: 'Doppelte, Regelverstöße und erfüllte Randzahlen markieren',
    showClock: 'Uhr anzeigen',
    theme: 'Design',
    themes: { system: 'Wie das Gerät', light: 'Hell', dark: 'Dunkel' },
  },

  controls: {
    pointer: 'Kandidaten im klassischen Modus',
    gestures: [
      { gesture: 'Klicken oder Antippen', effect: 'Streicht den Kandidaten' },
      { gesture: 'Rechtsklick', effect: 'Trägt ihn ein' },
      { gesture: 'Mittelklick, Umschalt-Klick oder erneutes Antippen', effect: 'Holt ihn zurück' },
      { gesture: 'Mittelklick auf den Zauberstab', effect: 'Erklärt den Tipp, wie „Warum?“' },
    ],
    keyboard: 'Tastatur',
    caps: {
      shift: 'Umschalt',
      alt: 'Alt',
      control: 'Strg',
      space: 'Leertaste',
      backspace: 'Rücktaste',
      delete: 'Entf',
    },
    effects: {
      move: 'Feld wechseln',
      enter: 'Höhe oder Park eintragen',
      note: 'Notiz setzen oder entfernen',
      notes: 'Notizen an oder aus',
      erase: 'Löschen',
      hint: 'Tipp; noch einmal wendet ihn an',
      nudge: 'Anstoß: erst wo, dann die Idee, dann der Beweis',
      why: 'Warum?',
      step: 'Im Beweis zurück und weiter',
      check: 'Prüfen; noch einmal entfernt die Fehler',
      undo: 'Rückgängig',
      redo: 'Wiederholen',
      flag: 'Merkpunkt setzen und dorthin zurückkehren',
      pause: 'Pause',
    },
  },
} satisfies Shape<typeof English>;
