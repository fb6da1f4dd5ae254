// What goes wrong, and what has to be assumed, in reading a puzzle's text.
import type { Side } from '../../../data/puzzle.ts';
import { printable } from '../../../data/symbols.ts';
import type { READING as English } from '../../en/errors/reading.ts';
import type { Shape } from '../../shape.ts';
import { cellName, counted, listInWords, SIDE_NAMES } from '../names.ts';
import { quoted } from '../quoted.ts';
import { readingWords } from './advice.ts';
import { boxes, cells, clues, fourSides, grid, mustBe, rows, square } from './phrases.ts';

const FILE_KINDS = {
  xml: 'XML',
  html: 'eine Webseite',
  code: 'Quellcode',
  json: 'JSON',
  numbers: 'eine Zahlentabelle',
  words: 'gewöhnlicher Text',
};
const BINARY_KINDS = {
  archive: 'eine Arbeitsmappe oder ein Archiv; speichere das Rätsel im Tabellenprogramm als CSV',
  pdf: 'ein PDF; tippe das Rätsel ab oder füge es als Text ein',
  picture: 'ein Bild',
  unknown: 'eine Binärdatei; speichere das Rätsel im Tabellenprogramm als CSV',
};
const MARK_CORNERS = 'setze zur Klärung „.“ in seine vier Ecken';
const CUT_OFF = 'Fehlt das Ende?';

const sideList = (sides: readonly Side[]): string => listInWords(sides.map((side) => SIDE_NAMES[side]));

export const READING: Shape<typeof English> = {
  ...readingWords({
    order: (order) => (order ? `die Reihenfolge ${order}` : 'die Option „order“'),
    format: (name) => (name ? `das Format ${name}` : 'die Option „format“'),
    symbols: (alphabet) => (alphabet ? `die Symbole ${alphabet}` : 'die Option „symbols“'),
  }),

  'unknown-format': ({ name, known }) => mustBe('das Format', name, listInWords(known, 'oder')),
  'format-against-order': ({ format, order }) =>
    `das Format ${format} und die Reihenfolge ${order} widersprechen sich`,
  'input-not-text': ({ value }) => mustBe('die Eingabe', value, 'Text'),
  'symbols-not-text': ({ value }) => mustBe('„symbols“', value, 'Text oder eine Liste von Zeichenketten'),

  'empty-input': ({ hasComments }) =>
    `die Eingabe ist ${hasComments ? 'bis auf Kommentare ' : ''}leer: Sie enthält kein Rätsel`,
  'binary-file': ({ kind }) => `das ist keine Textdatei, sondern ${BINARY_KINDS[kind]}`,
  'dimacs-not-read': () => 'DIMACS wird nur geschrieben, nicht gelesen',
  'unreadable-file': ({ seems, cause, givenUpAt }) =>
    `das scheint ${FILE_KINDS[seems]} zu sein, und ${givenUpAt ? `bis Zeile ${givenUpAt}` : 'darin'} war kein Rätsel lesbar${cause ? `: ${cause.text}` : ''}`,
  'partly-read-file': ({ seems, cause }) =>
    `das scheint ${FILE_KINDS[seems]} zu sein, und nicht alles war lesbar, also füge nur das Rätsel ein; der erste Fehler: ${cause.text}`,
  'record-too-long': () => 'dieser Datensatz ist länger als die erlaubte Million Zeichen',
  'nested-too-deep': ({ limit }) =>
    `die Klammern sind tiefer verschachtelt als die erlaubten ${limit} Ebenen`,
  'wrapped-too-deep': () => 'das Rätsel steckt in zu vielen Listen, Zeichenketten oder Adressen',
  'size-out-of-range': ({ size, limit }) => `die Größe ist ${size}, möglich ist aber nur 1 bis ${limit}`,
  'unknown-text': ({ text }) => `${quoted(text)} ist kein Rätsel in einem bekannten Format`,
  'rounded-by-spreadsheet': ({ text }) =>
    `ein Tabellenprogramm hat dieses Rätsel auf ${quoted(text)} gerundet: Speichere es als Text`,
  'several-in-line': () => 'die Zeile enthält mehrere Rätsel: Gib jedem eine eigene Zeile',

  'header-without-puzzle': () => 'auf diese Kopfzeile folgt kein Rätsel: Sie gehört über ihr Rätsel',
  'header-size': ({ found, size, header }) =>
    `das Rätsel hat die Größe ${square(found)}, doch in Zeile ${header} steht ${square(size)}`,
  'comment-as-rule': ({ header }) => `der Kommentar in Zeile ${header} wurde als Regel angewendet`,
  'header-reused': () => 'die Regeln einer Kopfzeile wurden auch auf spätere Rätsel angewendet',
  'rule-mentioned': ({ word, isKnown, section }) => {
    const advice = section
      ? `: Dafür muss unter dem Gitter ein Abschnitt „${section}:“ stehen`
      : '; Regeln gehören in eine eigene Zeile, etwa „1 park, diagonals, sums“';
    return `der Titel erwähnt ${quoted(word)}, was nicht als Regel angewendet wurde${isKnown ? advice : ''}`;
  },
  'rule-below-puzzle': ({ word }) =>
    `${quoted(word)} steht erst nach dem Rätsel und wurde nicht als Regel angewendet`,
  'numbers-left-out': ({ title }) =>
    `Zeile ${title} wurde als Titel übergangen, ihre Zahlen gehören daher zu keinem Rätsel`,
  'title-before-json': ({ title }) => `Zeile ${title} ist kein JSON und wurde als Titel übergangen`,
  'section-without-grid': () => 'dieser Abschnitt gehört direkt unter die Zeilen seines Rätsels',
  'section-twice': ({ section }) => `der Abschnitt „${section}“ kommt zweimal vor`,
  'section-rows': ({ count, size }) =>
    `der Abschnitt hat ${rows(count)}, ein ${grid(size)} braucht aber ${size}`,
  'section-mark': ({ cell, example }) =>
    `${quoted(cell)} gehört nicht in diesen Abschnitt, dessen Angaben so aussehen: ${example}`,

  'bracket-not-closed': ({ isObject }) =>
    `${isObject ? 'das JSON-Objekt, das' : 'die Liste, die'} hier beginnt, ist abgeschnitten: Eine Klammer wird nie geschlossen`,
  'text-after-bracket': ({ text }) => `auf die schließende Klammer folgt ${quoted(text)}`,
  'not-a-list': ({ text }) => `${quoted(text)} ist keine Liste von Zahlen oder Rätseln`,
  'json-syntax': ({ detail }) => `das ist kein gültiges JSON: „${printable(detail)}“`,
  'json-without-start': ({ text }) => `${quoted(text)} ist kein gültiges JSON: Der Anfang fehlt`,
  'json-scalar': ({ text }) => `ein Rätsel ist ein Objekt mit „size“, nicht ${printable(text)}`,
  'json-key-twice': ({ key }) => `der Schlüssel ${quoted(key)} kommt zweimal vor`,
  'json-sides-nested': () =>
    'unbekannter Schlüssel „clues“: „top“, „bottom“, „left“ und „right“ gehören nicht hinein, sondern neben „size“',
  'json-side-twice': ({ key, side }) =>
    `die Randzahlen ${SIDE_NAMES[side]} sind zweimal angegeben, einmal als ${quoted(key)}`,
  'json-keys-differ': ({ key }) => `${quoted(key)} hat im Rätsel einen anderen Wert als im umgebenden Objekt`,
  'json-key-left-out': ({ key }) =>
    `der Schlüssel ${quoted(key)} enthält vielleicht einen Teil des Rätsels, wurde aber nicht gelesen`,
  'json-puzzle-left-out': ({ key }) =>
    `der Schlüssel ${quoted(key)} enthält wohl ein weiteres Rätsel, aber nur die in "puzzles" wurden gelesen`,
  'json-key-mentions': ({ key, word }) =>
    `der Schlüssel ${quoted(key)} erwähnt ${quoted(word)}, was nicht als Regel angewendet wurde`,
  'json-without-box': () => 'ohne Blöcke gelesen; ergänze für ein Sudoku einen Schlüssel wie "box": [3, 3]',

  'row-width': ({ count, width }) =>
    `diese Zeile ist um ${cells(Math.abs(count - width))} zu ${count < width ? 'kurz' : 'lang'}: Sie hat ${count}, braucht aber ${width}`,
  'corner-not-blank': ({ cell }) => `eine Ecke des Rahmens enthält ${quoted(cell)}, muss aber leer sein`,
  'not-a-clue': ({ cell }) =>
    `${quoted(cell)} ist keine Randzahl: Erlaubt sind ganze Zahlen, und 0 oder „.“ steht für keine`,
  'not-a-symbol': ({ cell, at }) => `${quoted(cell)} in ${cellName(at)} gehört nicht zu den Symbolen`,
  'cross-unclear': () =>
    'ein x steht für einen Park: Schreibe über das Gitter, wie viele jede Zeile hat, etwa „1 park“',
  'cross-as-park': () => 'jedes x wurde als Park gelesen',
  'cross-as-blank': () =>
    'jedes x wurde als leeres Feld gelesen; schreibe für Parks eine Zeile wie „1 park“ darüber',
  'clues-off-columns': ({ count, size }) =>
    `diese Zeile hat ${clues(count)} für ${size} Spalten und steht nicht bündig dazu: Schreibe „.“ für eine fehlende Randzahl`,
  'no-clue-line': ({ sides }) => `dem Rahmen fehlen die Randzahlen ${sideList(sides)}`,
  'gaps-as-blanks': () => 'Lücken wurden als leere Felder gelesen, nach der Spalte, in der jede Zahl steht',
  'spaces-as-blanks': () => 'Leerzeichen wurden als leere Felder gelesen, nach der Position jeder Ziffer',
  'boxes-drawn': ({ box }) => `die Linien im Rahmen wurden als Sudoku-Blöcke gelesen, ${boxes(box)}`,
  'walls-left-out': () =>
    'die Striche sind von Zeile zu Zeile verschieden, und die Bereiche dazwischen wurden nicht gelesen',
  'boxes-assumed': ({ size, box }) => {
    if (!box) return `als ein ${grid(size)} ohne Randzahlen und Blöcke gelesen`;
    const turned = `; schreibe für andere Blöcke eine Zeile wie „boxes ${box[1]}x${box[0]}“ darüber`;
    return `als ein ${square(size)}-Sudoku gelesen, dessen Blöcke ${boxes(box)} sind${box[0] === box[1] ? '' : turned}`;
  },
  'two-sides-only': () =>
    'die erste Zeile und Spalte wurden als Randzahlen oben und links gelesen; die anderen Seiten haben keine',
  'numbering-left-out': () => 'die Nummerierung der Spalten oder Zeilen wurde weggelassen',
  'stacked-puzzles': ({ height }) =>
    `keine Leerzeile trennt die Rätsel, daher wurden jeweils ${height} Zeilen als eines gelesen`,
  'rows-filled-up': () =>
    'die Zeilen sind verschieden lang, daher wurden die kürzeren rechts mit leeren Feldern aufgefüllt',
  'corners-uneven': () =>
    'die oberste und die unterste Zeile sind verschieden lang, daher wurde die kürzere ohne Ecken gelesen',
  'empty-header-kept': () => 'der leere Tabellenkopf wurde als erste Zeile des Rätsels gelesen',
  'margin-unclear': () =>
    `leere Zeilen oder Spalten am Rand lassen offen, wo das Rätsel beginnt; ${MARK_CORNERS}`,
  'margin-assumed': ({ size }) =>
    `als Rätsel wurden ${size} Zeilen und ${size} Spalten der Tabelle gelesen; ${MARK_CORNERS}`,
  'empty-rows-left-out': () => 'leere Zeilen im Rätsel wurden weggelassen',
  'sudoku-or-cut-frame': () =>
    'kein Feld enthält eine 9: Ist das ein 8×8-Gitter mit Randzahlen, setze „.“ in die vier Ecken',
  'pencil-marks': () =>
    'als Kandidatengitter gelesen: Eine einzelne Ziffer ist eine Vorgabe, mehrere sind Notizen und schließen nichts aus',
  'list-length': ({ count }) => {
    const fewer = count - (count % 4);
    const nearest = [fewer, fewer + 4].filter(Boolean).map((all) => `${square(all / 4)} hat ${all}`);
    return `${fourSides(clues(count))}: ${nearest.join(', ')}`;
  },
  'list-joined': ({ count }) => `${count} Zeilen wurden zu einer Randzahlenliste verbunden`,
  'list-or-tail': () =>
    'eine kurze Zeile wurde als eigenes Rätsel gelesen; ist sie das Ende der Liste darüber, verbinde die Zeilen',
  'cells-after-clues': ({ count, size }) =>
    `auf die Randzahlen ${count === 1 ? 'folgt' : 'folgen'} ${cells(count)}, ein ${grid(size)} hat aber ${size * size}`,
  'line-length': ({ count, size, isSudoku }) =>
    `die Zeile hat ${cells(count)}, ein ${isSudoku ? `${square(size)}-Sudoku` : grid(size)} braucht aber ${size * size}`,
  'cells-left-out': () => 'die Felder nach dem Rätsel sind nicht seine Lösung und wurden weggelassen',
  'bad-deletion': ({ text }) =>
    `${quoted(text)} ist kein gestrichener Kandidat: Der besteht aus Ziffer, Zeile und Spalte`,

  'unknown-label': ({ text }) =>
    `${quoted(text)} beginnt nicht mit „oben“, „unten“, „links“, „rechts“ oder „givens“`,
  'label-remark': () =>
    'der Zusatz nach der Beschriftung ist unverständlich: Die Seiten laufen von links nach rechts und von oben nach unten',
  'side-twice': ({ side }) => `die Randzahlen ${SIDE_NAMES[side]} sind zweimal angegeben`,
  'labelled-side-length': ({ side, count, size }) =>
    `die Seite ${SIDE_NAMES[side]} hat ${clues(count)}, braucht aber ${size} (0 oder „.“ für keine)`,
  'indent-as-blank': ({ from }) =>
    `ab Zeile ${from} beginnt jede Zeile mit einem leeren Wert, der als leeres Feld gelesen wurde; entferne ihn, wenn er nur eine Einrückung ist, sonst schreibe „.“ hinein`,
  'padding-left-out': ({ size }) =>
    `die leeren Werte nach Randzahl ${size} jeder Seite wurden weggelassen; stehen sie für fehlende Randzahlen, schreibe „.“ in den letzten`,
  'dashes-left-out': () =>
    'die Striche wurden als Satzzeichen gelesen; stehen sie für fehlende Randzahlen, schreibe stattdessen „.“',
  'sides-missing': ({ sides }) =>
    `für ${sideList(sides)} gibt es keine Zeile, dort stehen daher keine Randzahlen`,
  'labels-as-header': () =>
    'die Zeile darüber nennt mehrere Seiten, daher ist unklar, zu welcher diese Randzahlen gehören: die Randzahlen jeder Seite müssen hinter ihrem Namen stehen',
  'labels-without-clues': () => 'auf die Beschriftungen folgen keine Randzahlen',
  'givens-rows': ({ count, size }) => `die Vorgaben haben ${rows(count)}, brauchen aber ${size}`,
  'givens-by-cell': () =>
    'Vorgaben werden nicht Feld für Feld gelesen: Schreibe sie als Zeilen, mit „.“ für ein leeres Feld',

  'address-without-puzzle': ({ text }) => `die Adresse ${quoted(text)} enthält kein Rätsel`,
  'address-not-read': ({ site }) =>
    `dieser Link hat das eigene Format von ${site}, das nicht gelesen wird: Nutze den Link des Rätsels für f-puzzles oder Penpa+`,
  'short-link': ({ text }) =>
    `${quoted(text)} ist ein Kurzlink und enthält kein Rätsel: Öffne ihn und kopiere das Rätsel von dort`,
  'address-percent': () => `die Adresse enthält ein %, auf das kein gültiger Code folgt. ${CUT_OFF}`,
  'collection-link': ({ number }) =>
    `die Adresse enthält nur eine Nummer und wurde als Nr. ${number} der Sammlung gelesen`,
  'givens-after-space': ({ text }) =>
    `${quoted(text)} sieht nach den Vorgaben des Rätsels aus: Hänge sie nur mit einem Komma an, oder setze # vor eine Bemerkung`,
  'other-game': ({ name, known }) =>
    `${quoted(name)} ist eine andere Rätselart: Aus dieser Sammlung werden ${listInWords(known)} gelesen`,
  'id-of-other-game': ({ known }) =>
    `diese Spiel-ID gehört zu einer anderen Rätselart: Aus dieser Sammlung werden ${listInWords(known)} gelesen`,
  'id-without-puzzle': ({ id, isSeed }) =>
    `${quoted(id)} ${isSeed ? 'ist ein Zufallsstartwert und ' : ''}enthält kein Rätsel: Öffne es im Spiel und kopiere die Spiel-ID, die einen Doppelpunkt enthält („Game > Specific“ oder der Link „by game ID“)`,
  'id-parameters': ({ text, game, example }) =>
    `${quoted(text)} ist keine Größenangabe für ${game} wie etwa ${example}`,
  'id-stray-mark': ({ text }) => `die Spiel-ID enthält ${quoted(text)} zwischen ihren Feldern`,
  'id-cells': ({ count, size }) =>
    count > size * size
      ? `die Spiel-ID hat mehr als die ${size * size} Felder eines ${grid(size)}s`
      : `die Spiel-ID hat ${cells(count)}, ein ${grid(size)} aber ${size * size}. ${CUT_OFF}`,
  'id-parts': ({ count, needed }) =>
    `die Spiel-ID hat ${counted(count, 'Teil', 'Teile')} zwischen Kommas, ihre Buchstaben verlangen aber ${needed}`,
  'id-walls': ({ size }) => `die Wände in der Spiel-ID passen nicht zu einem ${grid(size)}. ${CUT_OFF}`,
  'id-clue-fields': ({ count, size }) =>
    size
      ? `die Spiel-ID hat ${counted(count, 'Randfeld', 'Randfelder')}, ein ${grid(size)} aber ${4 * size}`
      : fourSides(counted(count, 'Randfeld', 'Randfeldern')),
  'id-clue': ({ field, text }) => `Randfeld ${field} ist ${quoted(text)} und keine Zahl`,
  'save-line': () => 'diese Zeile des Spielstands hat nicht die Form SCHLÜSSEL:Länge:Wert',
  'save-field-cut': ({ key }) => `${key} ist im Spielstand abgeschnitten`,
  'save-field-missing': ({ key }) => `der Spielstand enthält kein ${key}. ${CUT_OFF}`,
  'save-moves-cut': () => 'der Spielstand ist abgeschnitten, daher können Züge fehlen',
  'save-move': ({ text }) => `${quoted(text)} ist kein möglicher Zug`,
  'other-genre': ({ name }) =>
    `${quoted(name)} ist eine andere Rätselart: Von puzz.link werden Hochhäuser und Sudoku gelesen`,
  'board-size-missing': () => 'die Größe des Gitters fehlt. Ist der Text abgeschnitten?',
  'board-not-square': ({ width, height }) =>
    `das Gitter ist ${boxes([width, height])}, muss aber quadratisch sein`,
  'pzpr-sudoku-size': ({ size }) => `bei puzz.link gibt es keine Blöcke für ein ${square(size)}-Sudoku`,
  'question-marks': () => 'Fragezeichen stehen für unbekannte Zahlen und wurden daher als leer gelesen',
  'house-rules': () => 'das Rätsel ist mit Sonderregeln gekennzeichnet (v:), die nicht angewendet werden',
  'address-stray-mark': ({ text }) => `die Adresse enthält ${quoted(text)}, wo eine Zahl stehen müsste`,
  'address-too-long': ({ size }) => `die Adresse enthält mehr als die Felder eines ${grid(size)}s`,
  'address-cut': ({ inClues }) =>
    `die Adresse endet mitten in den ${inClues ? 'Randzahlen' : 'Feldern'}, die übrigen blieben daher leer. Ist sie abgeschnitten?`,
  'address-overrun': ({ inClues }) =>
    `die Adresse reicht über ${inClues ? 'die letzte Randzahl' : 'das letzte Feld'} hinaus. Ist eine Ziffer zu viel hineingeraten?`,
  'pzpr-other-address': ({ address }) =>
    `die Adresse in Zeile ${address} gehört nicht zur Datei darüber und wurde weggelassen`,
  'pzpr-cell': ({ cell }) => `${quoted(cell)} ist kein Feld einer pzprv3-Datei`,
  'pzpr-rows': ({ count, needed }) => `die Datei hat ${rows(count)}, braucht aber ${needed}`,
  'pzpr-extra-line': ({ text }) => `auf die letzte Zeile der pzprv3-Datei folgt ${quoted(text)}`,
  'entry-too-tall': ({ height, size }) => `der Eintrag ${height} ist zu hoch für ein ${grid(size)}`,
  'puzzlekit-tallest': ({ tallest, size }) =>
    `die größte Höhe ist ${tallest}, im ${grid(size)} geht aber nur 1 bis ${size}`,
  'puzzlekit-rows': ({ count, size }) =>
    `es ${count === 1 ? 'folgt' : 'folgen'} ${rows(count)}, nötig sind aber 4 mit Randzahlen und ${size} mit Feldern`,
  'puzzlekit-boxes': ({ box }) =>
    `die erste Zeile nennt keine größte Höhe, was ein Sudoku bedeutet; es wurde ${box ? `mit Blöcken gelesen, die ${boxes(box)} sind` : 'ohne Blöcke gelesen'}`,
  'wiki-cells': ({ count }) => `die Adresse hat ${cells(count)}, ein 9×9-Sudoku braucht aber 81`,
  'wiki-packed': ({ text }) =>
    `die gepackte Form ${quoted(text)} von SudokuWiki wird nicht unterstützt oder ist abgeschnitten: Nutze den Link mit 81 Ziffern`,
  'wiki-variant': ({ name }) => `die Rätselart „${name}“ von SudokuWiki wird nicht unterstützt`,

  'grid-key-missing': ({ key }) => `dem JSON-Objekt fehlt „${key}“`,
  'several-grids': ({ count }) => `es sind ${count} Gitter, gebraucht wird aber eines`,
  'grid-of-other-clues': () => 'die Randzahlen um das Gitter sind nicht die dieses Rätsels',
  'candidates-not-square': ({ size }) =>
    `die Kandidaten müssen ${size} Zeilen mit je ${size} Feldern sein, jedes eine Liste von Höhen`,
  'candidates-cells': ({ count, size }) =>
    `die Kandidaten umfassen ${cells(count)}, ein ${grid(size)} hat aber ${size * size}`,
  'candidates-not-listed': ({ at }) => `die Kandidaten von ${cellName(at)} sind keine Liste`,
  'candidate-not-height': ({ at, value }) =>
    `unter den Kandidaten von ${cellName(at)} steht ${quoted(value)}, was hier keine Höhe ist`,
  'candidates-not-heights': ({ at, cell }) =>
    `die Kandidaten von ${cellName(at)} sind ${quoted(cell)}, und nicht alle davon sind Höhen`,
};
