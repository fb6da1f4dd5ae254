// What an analysis found, for a setter.
import type { Clue, Mark, Puzzle } from '../../data/puzzle.ts';
import type English from '../en/analysis.ts';
import type { Shape } from '../shape.ts';
import { aValue, type Case, definite, valueNoun } from './grammar.ts';
import { cellName, cluePlace, counted, LEVEL_NAMES, listInWords } from './names.ts';
import { markingName } from './rule-names.ts';

type Item = Clue | Mark;

/** "die 3 links von Zeile 2", "den Park in Z1S5". */
function itemName(puzzle: Puzzle, item: Item, inCase?: Case): string {
  if ('side' in item) return `die ${item.value} ${cluePlace(item.side, item.index)}`;
  return `${definite(valueNoun(puzzle, item.value), inCase)} in ${cellName(item)}`;
}

/** What follows "diese" or "dieser": "Randzahl", "2 Vorgaben", "5 Angaben (2 Randzahlen und 3 Vorgaben)". */
function tally(items: readonly Item[]): string {
  const clues = items.filter((item) => 'side' in item).length;
  const givens = items.length - clues;
  if (items.length === 1) return clues ? 'Randzahl' : 'Vorgabe';
  if (clues === 0 || givens === 0) return `${items.length} ${clues ? 'Randzahlen' : 'Vorgaben'}`;
  return `${items.length} Angaben (${counted(clues, 'Randzahl', 'Randzahlen')} und ${counted(givens, 'Vorgabe', 'Vorgaben')})`;
}

const VERDICTS = {
  unique: 'Das Rätsel hat genau eine Lösung.',
  multiple: 'Das Rätsel hat mehrere Lösungen.',
  unsolvable: 'Das Rätsel hat keine Lösung.',
  unknown: 'Die Suche hat ihr Limit erreicht, bevor die Zahl der Lösungen feststand.',
};

export default {
  item: (puzzle, item) => itemName(puzzle, item),
  repair(puzzle, old, repair) {
    const name = itemName(puzzle, old, 'acc');
    if (repair.value === 0) return `${name} entfernen`;
    return `${name} durch ${'side' in repair ? `eine ${repair.value}` : aValue(puzzle, repair.value, 'acc')} ersetzen`;
  },
  addition(puzzle, item) {
    if ('side' in item) return `Randzahl ${item.value} ${cluePlace(item.side, item.index)}`;
    return `${item.value > 0 ? 'Vorgabe ' : ''}${valueNoun(puzzle, item.value).one} in ${cellName(item)}`;
  },
  verdict: (status, level) =>
    level ? `${VERDICTS[status]} Schwierigkeit: ${LEVEL_NAMES[level]}.` : VERDICTS[status],
  conflict(items, markings) {
    const count = items.length + markings.length;
    if (count === 0)
      return 'Kein Gitter dieser Größe erfüllt die Regeln, egal mit welchen Randzahlen und Vorgaben.';
    const names = markings.map((marking) => markingName(marking).acc);
    const all = listInWords([...names, ...(items.length > 0 ? [`diese ${tally(items)}`] : [])]);
    const end = items.length > 0 ? ':' : '.';
    if (count === 1) return `Kein Gitter erfüllt ${all}${end}`;
    return `Kein Gitter erfüllt ${all} zugleich; fehlt aber irgendeine dieser Bedingungen, sind die übrigen erfüllbar${end}`;
  },
  repairs: (count) =>
    `Mit ${count === 1 ? 'dieser Änderung' : 'jeder einzelnen dieser Änderungen'} hat es genau eine Lösung:`,
  noRepairs: () => 'Keine Änderung an einer einzelnen Randzahl oder Vorgabe führt zu genau einer Lösung.',
  additions: (items) => `Ergänzt du diese ${tally(items)}, bleibt genau eine:`,
  redundant: (items) =>
    items.length === 1
      ? `Es bleibt auch ohne diese ${tally(items)} eindeutig:`
      : `Es bleibt eindeutig, wenn eine beliebige dieser ${tally(items)} fehlt, bei zweien aber vielleicht nicht:`,
  noneRedundant: () => 'Alle Randzahlen und Vorgaben sind nötig.',
  incomplete: () => 'Die Suche hat ihr Limit erreicht, die Analyse ist daher unvollständig.',
} satisfies Shape<typeof English>;
