// The three Sudoku pages.
import type { House } from '../../../data/house.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type English from '../../en/app/sudoku.ts';
import type { Shape } from '../../shape.ts';
import { within } from '../grammar.ts';
import { cellName, counted, listInWords } from '../names.ts';
import { houseName } from '../rule-names.ts';

const placeName = ({ row, col }: Cell): string => `Zeile ${row + 1}, Spalte ${col + 1}`;
const givenCount = (count: number): string => counted(count, 'Vorgabe', 'Vorgaben');

function placesIn({ kind }: House, cells: readonly Cell[]): string {
  if (kind === 'row') return `Spalten ${listInWords(cells.map(({ col }) => String(col + 1)))}`;
  if (kind === 'column') return `Zeilen ${listInWords(cells.map(({ row }) => String(row + 1)))}`;
  return cells.map(placeName).join(' und ');
}

export default {
  eyebrow: (page, count) => `Sudoku · Seite ${page} von ${count}`,
  pages: { specification: 'Aufbau', entry: 'Eingabe', solver: 'Löser' },
  board: (size) => `Sudoku, ${size} mal ${size}`,
  solve: 'Lösen',
  draft: ([width, height], givens) => `${width}×${height}-Blöcke, ${givenCount(givens)}`,

  specification: {
    question: 'Wie groß ist ein Block deines Sudokus, und was kommt hinein? Üblich sind 3×3-Blöcke.',
    width: 'Blockbreite',
    height: 'Blockhöhe',
    fillWith: 'Füllen mit',
    summary: (size, unused) =>
      unused > 0
        ? `Ein ${size}×${size}-Gitter. Es nutzt ${size > 1 ? `die ersten ${size} Symbole` : 'das erste Symbol'} und lässt ${unused} übrig.`
        : `Ein ${size}×${size}-Gitter. Alle Zeichen sind erlaubt: Ziffern, Buchstaben oder Emojis.`,
    haveText: 'Du hast es als Text?',
    badSide: (side, most) =>
      `Die ${side === 'width' ? 'Blockbreite' : 'Blockhöhe'} muss eine ganze Zahl von 1 bis ${most} sein.`,
    tooFew: ([width, height], needed, count) =>
      `Zu wenige Symbole: ${width}×${height}-Blöcke brauchen ${counted(needed, 'Symbol', 'Symbole')}, es gibt aber ${count ? `nur ${count}` : 'keines'}.`,
    repeated: (symbols) =>
      `${listInWords(symbols.map((symbol) => `„${symbol}“`))} ${symbols.length === 1 ? 'kommt' : 'kommen'} mehrfach vor: Alle Symbole müssen verschieden sein.`,
  },

  entry: {
    heading: (size, [width, height]) => `${size}×${size}-Gitter, ${width}×${height}-Blöcke`,
    symbols: 'Symbole:',
    help: 'Gib die Vorgaben ein und wechsle das Feld mit den Pfeiltasten oder durch Antippen. Du kannst auch ein ganzes Rätsel oder einzelne Zeilen einfügen.',
    cell: placeName,
    soFar: (givens) => `Bisher ${givenCount(givens)}.`,
    stranger: (text, cell) => `„${text}“ in ${placeName(cell)} gehört nicht zu den Symbolen.`,
    clash: (symbol, house, cells) =>
      `Diese Vorgaben widersprechen sich: „${symbol}“ steht ${cells.length === 2 ? 'zweimal' : `${cells.length}-mal`} ${within(houseName(house))} (${placesIn(house, cells)}).`,
    moreProblems: (count) =>
      `${counted(count, 'weiterer Fehler ist', 'weitere Fehler sind')} im Gitter markiert.`,
    cleared: 'Das Gitter wurde geleert.',
    previous: 'Voriges Gitter',
  },

  pasting: {
    paste: 'Einfügen',
    title: 'Rätsel einfügen',
    pasteHere: 'Diese Seite darf die Zwischenablage nicht lesen. Füge den Text hier ein',
    take: 'Ins Gitter übernehmen',
    replaced: 'Das eingefügte Rätsel hat dein Gitter ersetzt.',
    isIn: 'Das Rätsel ist eingefügt.',
    isFirst: (count) => `Dies ist das erste von ${count} Rätseln.`,
    onlyGivens: 'Einträge und Notizen wurden weggelassen: Die Seite „Löser“ oben im Menü übernimmt sie.',
    part: (cells, from) => `${counted(cells, 'Feld', 'Felder')} ab ${cellName(from)} eingefügt.`,
    refused: 'Es wurde nichts eingefügt.',
    noText: 'Die Zwischenablage enthält keinen Text.',
    noRoom: (cells) => `Ab dem gewählten Feld ist kein Platz für ${counted(cells, 'Feld', 'Felder')}.`,
    notSudoku: 'Das ist kein gewöhnliches Sudoku. Die Seite „Löser“ oben im Menü nimmt jedes Rätsel an.',
  },

  elimination: {
    invitation: 'Drücke „Lösen“ und sieh zu, wie die Kandidaten Runde um Runde verschwinden.',
    start: 'Jedes freie Feld beginnt mit allen Symbolen, in Rot.',
    working: 'Einen Moment…',
    round: (number, technique) => `Runde ${number}: ${technique}`,
    effect: (removed, decided) =>
      `${counted(removed, 'Kandidat', 'Kandidaten')} gestrichen${decided > 0 ? `, ${counted(decided, 'Feld', 'Felder')} gelöst` : ''}`,
    log: 'Runden, die letzte zuerst',
    logged: (technique) => `${technique}:`,
    search: 'Versuch und Irrtum',
    searchSolved:
      'Ein kurzer Beweis fand sich nicht rechtzeitig, daher hat eine Suche alle Fortsetzungen probiert. Nur diese geht auf.',
    searchFailed: 'Eine Suche hat alle Fortsetzungen probiert: Jede verletzt eine Regel.',
    solved: (rounds) => [
      '',
      'Fertig',
      ` nach ${counted(rounds, 'Runde', 'Runden')}. Dies ist die einzige Lösung.`,
    ],
    unsolvable: (reason) => ['', 'Widerspruch.', ` ${reason} Es gibt also keine Lösung: Prüfe die Vorgaben.`],
    multiple: () => [
      'Dieses Rätsel hat ',
      'mehrere Lösungen',
      ', daher lässt sich nicht jedes Feld logisch bestimmen. Fehlt eine Vorgabe?',
    ],
    zoom: 'Felder',
    zooms: { whole: 'Ganzes Gitter', readable: 'Lesbar', enlarged: 'Größer' },
    reset: 'Von vorn',
    pause: 'Pause',
    resume: 'Weiter',
    step: 'Schritt',
    skip: 'Zum Ende',
    speed: 'Tempo',
    newPuzzle: 'Neues Rätsel',
    emptied: 'Das Gitter wurde für ein neues Rätsel geleert.',
  },
} satisfies Shape<typeof English>;
