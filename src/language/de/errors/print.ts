// What cannot be printed, and why.
import type { PRINT_ERRORS as English, FontPlace, OptionName, TextPlace } from '../../en/errors/print.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES, listInWords } from '../names.ts';
import { exerciseName, NO_ANSWER } from '../paper-phrases.ts';
import { quoted } from '../quoted.ts';
import { mustBe, square } from './phrases.ts';

const OPTION_NAMES: Record<OptionName, string> = {
  perPage: 'die Anzahl pro Seite',
  link: 'der Link',
  words: 'ein zu ersetzendes Wort',
  worked: 'die Wahl der Lösungswege',
  workedStyle: 'der Stil der Lösungswege',
  pupils: 'die Anzahl der Kinder',
  firstNumber: 'die erste Nummer',
  chapters: 'die Art der Kapitel',
  picture: 'das Bild',
  palette: 'die Farbpalette',
};

const TEXT_NAMES = {
  title: 'der Titel',
  subtitle: 'der Untertitel',
  author: 'der Autorenname',
  imprint: 'das Impressum',
  rules: 'der Regeltext',
  baseUrl: 'die Adresse des Spiels',
};

const BOOK_PARTS = {
  subtitle: 'einen Untertitel',
  author: 'einen Autor',
  imprint: 'ein Impressum',
  chapters: 'Kapitel',
};

function textName(place: TextPlace): string {
  if (place.kind === 'word') return `das Wort für „${place.key}“`;
  if (place.kind === 'pupil') return `der Name von Kind ${place.index + 1}`;
  if (place.kind === 'symbol') return `Symbol ${place.height} von ${exerciseName(place.exercise)}`;
  return TEXT_NAMES[place.kind];
}

function fontName(font: FontPlace): string {
  if (typeof font === 'object') return `„${font.file}“`;
  if (typeof font === 'number') return `Zusatzschriftart ${font + 1}`;
  return `die ${font === 'bold' ? 'fette' : 'normale'} Schriftart`;
}

function characterName(character: string): string {
  const codes = [...character].map((part) =>
    part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0'),
  );
  return `${quoted(character)} (U+${codes.join(' U+')})`;
}

function has({ place, character }: { place: TextPlace; character: string }): string {
  return `${textName(place)} enthält ${characterName(character)}`;
}

export const PRINT_ERRORS: Shape<typeof English> = {
  'print-puzzles-not-list': ({ value }) => `die Rätsel müssen eine Liste sein, nicht ${quoted(value)}`,
  'print-needs-fonts': () => 'die Option „fonts“ ist nötig: siehe skyscrapers/print/fonts',
  'print-unknown-option': ({ key, meant }) =>
    `unbekannte Option ${quoted(key)}${meant ? `: Meinst du „${meant}“?` : ''}`,
  'print-choice': ({ option, value, choices }) =>
    mustBe(OPTION_NAMES[option], value, listInWords(choices.map(String), 'oder')),
  'print-range': ({ option, value, low, high }) =>
    mustBe(OPTION_NAMES[option], value, `eine ganze Zahl von ${low} bis ${high}`),
  'print-not-text': ({ place, value }) => mustBe(textName(place), value, 'Text'),
  'print-text-too-long': ({ place, length, most }) =>
    `${textName(place)} hat ${length} Zeichen, Platz ist aber nur für ${most}`,
  'print-paper': ({ value, names }) =>
    mustBe('das Papier', value, `${names.join(', ')} oder ein Maß wie 148x210mm oder 6x9in`),
  'print-paper-size': ({ paper, least, most }) =>
    `das Papier misst ${paper}, seine Seiten müssen aber ${least} bis ${most} mm lang sein`,
  'print-needs-book': ({ option }) => `nur ein Buch hat ${BOOK_PARTS[option]}`,
  'print-book-for-pupils': () => 'ein Buch kann nicht für jedes Kind ein anderes Blatt haben',
  'print-imprint-too-tall': () => 'das Impressum ist länger als eine Seite',
  'print-counts': ({ given, needed }) =>
    `es sind ${given} Anzahlen angegeben, die Größen und Stufen brauchen aber ${needed}: Nenne eine für jede Stufe jeder Größe oder nur die Gesamtzahl`,
  'print-level-lacking': ({ size, level, levels }) => {
    const names = levels.map((each) => LEVEL_NAMES[each]);
    return `ein solches ${square(size)}-Rätsel ist nie ${LEVEL_NAMES[level]}, nur ${listInWords(names, 'oder')}: Wähle andere Größen oder Stufen`;
  },
  'print-all-excluded': () => 'alle Rätsel gehören zu denen, die ausgelassen werden sollen',
  'print-pdf-without-list': ({ file }) =>
    `„${file}“ enthält keine Liste seiner Rätsel: Nimm das PDF so, wie dieses Programm es geschrieben hat, oder eine Datei mit den Rätseln`,
  'print-rules-empty': () => 'der Regeltext ist leer',
  'print-rules-too-tall': () => 'der Regeltext ist länger als eine Seite',
  'print-base-url': ({ value }) =>
    `${TEXT_NAMES.baseUrl} ist ${quoted(value)}, muss aber aussehen wie https://example.org/play/`,
  'print-link-needs-url': () => 'ein Link braucht die Adresse des Spiels',
  'print-link-too-long': ({ exercise, length, most }) =>
    `der Link zu ${exerciseName(exercise)} hat ${length} Zeichen, ein QR-Code fasst aber nur ${most}`,
  'print-cell-size': ({ value, least }) =>
    `die Feldgröße ist ${quoted(value)} mm, muss aber mindestens ${least} mm sein`,
  'print-no-puzzle': () => 'es gibt kein Rätsel zu drucken',
  'print-too-many': ({ most }) => `eine Datei fasst bis zu ${most} Rätsel: Drucke diese in mehreren Teilen`,
  'print-unequal-shares': ({ pupils, count, enough }) =>
    `${pupils} Kinder können sich ${count} Rätsel nicht gleichmäßig teilen: Dafür braucht es ${enough}`,
  'print-cells-too-small': ({ paper, perPage, least, hasLinks }) => {
    const ways = [...(perPage > 1 ? ['mit weniger pro Seite'] : []), ...(hasLinks ? ['ohne Link'] : [])];
    const advice = ways.length > 0 ? `: Versuche es ${ways.join(' oder ')}` : '';
    return `auf ${paper} mit ${perPage} pro Seite wären die Felder kleiner als ${least} mm${advice}`;
  },
  'print-cells-too-large': ({ paper, perPage, cellMm, most }) =>
    `Felder von ${cellMm} mm passen nicht auf ${paper} mit ${perPage} pro Seite, dort gehen höchstens ${most} mm: Wähle kleinere Felder${perPage > 1 ? ' oder weniger pro Seite' : ''}`,
  'print-no-page': ({ value, last }) =>
    `es gibt keine Seite ${quoted(value)}: Die Seiten gehen von 0 bis ${last}`,
  'print-nothing-to-draw': ({ picture, status }) =>
    `es lässt sich keine ${picture === 'city' ? 'Stadt' : 'Lösung'} zeichnen: Das Rätsel ${NO_ANSWER[status]}`,

  'print-font-damaged': ({ font }) =>
    `${fontName(font)} ist keine vollständige Schriftdatei (.ttf, .otf oder .ttc)`,
  'print-font-without-outlines': ({ font }) =>
    `${fontName(font)} hat keine Umrisse, die ein PDF aufnehmen kann: Nimm eine einfache, einfarbige Schriftart`,
  'print-control-character': (facts) => `${has(facts)}, ein Steuerzeichen, das sich nicht drucken lässt`,
  'print-script': (facts) =>
    `${has(facts)}, und diese Schrift${facts.script ? ` (${facts.script})` : ''} lässt sich für ein PDF nicht richtig setzen`,
  'print-needs-font': (facts) =>
    `${has(facts)}, das der eingebauten Schriftart fehlt: Füge eine hinzu, die es enthält`,
  'print-fonts-lack': (facts) => `${has(facts)}, das keine der Schriftarten drucken kann`,
  'print-blank-text': ({ place, text }) =>
    `${textName(place)} ist ${characterName(text)} und bliebe im Druck leer`,
  'print-no-glyph': ({ character }) => `keine Schriftart enthält ${characterName(character)}`,

  'print-no-answer': ({ exercise, status }) =>
    `${exerciseName(exercise)} ${NO_ANSWER[status]}, daher wird dazu keine Lösung gedruckt`,
  'print-repeat': ({ exercise, earlier, isTurned }) =>
    `${exerciseName(exercise)} wiederholt ${exerciseName(earlier)}${isTurned ? ', gedreht oder gespiegelt' : ''}`,
  'print-excluded': ({ count }) =>
    `${count} Rätsel ${count === 1 ? 'ist' : 'sind'} ausgeschlossen und ${count === 1 ? 'entfällt' : 'entfallen'}`,
  'print-credit-left-out': ({ exercise, part, character }) =>
    `${TEXT_NAMES[part]} von ${exerciseName(exercise)} entfällt: ${character ? `${characterName(character)} lässt sich nicht drucken` : 'Er ist zu lang oder leer'}`,
  'print-not-worked-out': ({ exercise }) =>
    `für ${exerciseName(exercise)} fand sich in der verfügbaren Zeit kein Lösungsweg`,
};
