// Why the generator refuses its options, and how it can fail to find a puzzle.
import type { Clue, Level, Mark, Puzzle } from '../../../data/puzzle.ts';
import type { GENERATE_ERRORS, GENERATE_FAILURES, Limit } from '../../en/errors/generating.ts';
import type { Shape } from '../../shape.ts';
import ANALYSIS from '../analysis.ts';
import { cellName, cluePlace, counted, LEVEL_NAMES, listInWords } from '../names.ts';
import { quoted } from '../quoted.ts';
import { kindName, markingName, ruleTitle } from '../rule-names.ts';
import TITLES from '../techniques.ts';
import { grid, mustBe, square } from './phrases.ts';

type Item = Clue | Mark;

const NOT_NONE = 'daher kann „clues“ nicht „none“ sein';

const itemName = ({ item, size, symbols }: Pick<Puzzle, 'size' | 'symbols'> & { item: Item }): string =>
  ANALYSIS.item({ size, symbols }, item);

const placeName = (place: Item): string =>
  'side' in place
    ? `eine Randzahl ${cluePlace(place.side, place.index)}`
    : `eine Vorgabe in ${cellName(place)}`;

const valueList = (values: readonly number[]): string => listInWords(values.map(String), 'oder');
const ruleName = (rule: string): string => `„${ruleTitle(rule)}“`;
const techniqueName = (id: string): string => `„${TITLES[id as keyof typeof TITLES] ?? id}“`;

const levelList = (levels: readonly Level[]): string =>
  listInWords(
    levels.map((level) => LEVEL_NAMES[level]),
    'oder',
  );

function limitName(limit: Limit): string {
  if ('attempts' in limit) return `in ${counted(limit.attempts, 'Versuch', 'Versuchen')}`;
  return 'nodes' in limit ? `mit ${limit.nodes} Suchknoten` : 'im Zeitlimit';
}

export const GENERATING: Shape<typeof GENERATE_ERRORS & typeof GENERATE_FAILURES> = {
  'generate-options': ({ found }) => `die Optionen sind ein Objekt wie { size: 6 }, nicht ${quoted(found)}`,
  'clues-as-option': ({ option }) =>
    `unbekannte Option „${option}“: Randzahlen werden abgeleitet, gegebenenfalls aus „solution“`,
  'generate-choice': ({ option, found, choices }) =>
    mustBe(`„${option}“`, found, listInWords(choices, 'oder')),
  'generate-size-missing': () => 'zum Erzeugen eines Rätsels ist eine Größe nötig',
  'generate-size-range': ({ found, least, most }) =>
    `die Größe ist ${quoted(found)}, erzeugt werden aber nur die Größen ${least} bis ${most}`,
  'seed-type': ({ found }) => mustBe('„seed“', found, 'eine Zahl oder Text'),
  'attempts-range': ({ found }) => mustBe('„attempts“', found, 'eine ganze Zahl ab 1'),
  'batch-count-range': ({ found }) => mustBe('die Anzahl', found, 'eine ganze Zahl'),
  // The violation's own message is English.
  'solution-unfinished': () =>
    'die Lösung ist kein fertiges Gitter: Sie hat leere Felder oder verletzt eine Regel',
  'solution-needs-givens': () =>
    'ein anderes Gitter hat dieselben Randzahlen wie die Lösung, daher geht es nicht ohne Vorgaben',
  'rule-needs-room': ({ rule, size }) => `ein ${grid(size)} ist zu klein für ${ruleName(rule)}`,
  'rules-allow-no-grid': ({ size, rules }) =>
    `kein ${grid(size)} erfüllt diese Regeln: ${rules.map(ruleTitle).join(', ')}`,
  'rule-stands-alone': ({ rule, other }) =>
    `${ruleName(rule)} lässt sich nicht mit ${ruleName(other)} kombinieren`,
  'always-easy': ({ size, level }) =>
    `ein ${square(size)}-Rätsel ist immer leicht, kann also nicht ${LEVEL_NAMES[level]} sein`,
  'nothing-to-go-on': () => 'ein Rätsel braucht Randzahlen oder Vorgaben, daher kann nicht beides fehlen',
  'clue-kind-without-clues': ({ rule }) => `${ruleName(rule)} ist eine Art von Randzahlen, ${NOT_NONE}`,
  'lone-clue-needed': ({ rule }) => `die Variante ${ruleName(rule)} hat eine Randzahl, ${NOT_NONE}`,
  'lone-clue-symmetry': ({ rule }) =>
    `die Variante ${ruleName(rule)} hat nur eine Randzahl und daher keine Symmetrie`,
  'technique-unsuited': ({ technique }) =>
    `die Technik ${techniqueName(technique)} kommt in dieser Rätselart nie vor`,
  'technique-needs-room': ({ technique, least }) =>
    `die Technik ${techniqueName(technique)} wird erst ab ${square(least)} gebraucht`,
  'technique-too-hard': ({ technique, least, level }) =>
    `ein Rätsel, das ${techniqueName(technique)} braucht, ist mindestens ${LEVEL_NAMES[least]}, kann also nicht ${LEVEL_NAMES[level]} sein`,
  'theme-unsuited': ({ rule, option }) =>
    `die Variante ${ruleName(rule)} lässt sich nicht mit „${option}“ erzeugen`,
  'theme-against-none': ({ option, other }) =>
    `„${option}“ verlangt ${other === 'clues' ? 'Randzahlen' : 'Vorgaben'}, daher kann „${other}“ nicht „none“ sein`,
  'template-differs': ({ option }) => `die Vorlage und die Optionen unterscheiden sich in „${option}“`,
  'template-unsolvable': (facts) => {
    const parts = [
      ...facts.items.map((item) => itemName({ ...facts, item })),
      ...facts.markings.map((marking) => markingName(marking).nom),
    ];
    return `die Vorlage hat keine Lösung: In kein Gitter ${parts.length > 1 ? 'passen zugleich' : 'passt'} ${listInWords(parts)}`;
  },
  'template-too-easy': ({ found, level }) =>
    `die Vorlage hat schon genau eine Lösung und ist ${LEVEL_NAMES[found]}, daher macht keine Ergänzung sie ${LEVEL_NAMES[level]}`,
  'template-off-solution': (facts) => `${itemName(facts)} aus der Vorlage passt nicht zur Lösung`,
  'template-off-places': (facts) => `${itemName(facts)} aus der Vorlage steht an keinem der erlaubten Plätze`,
  'template-off-values': (facts) =>
    `in der Vorlage steht ${itemName(facts)}, eine Randzahl muss aber ${valueList(facts.values)} sein`,
  'places-shape': ({ found }) =>
    mustBe('„places“', found, 'ein Objekt wie { top: [true, false, true, false] }'),
  'places-key': ({ found, choices }) =>
    `„places“ hat den Schlüssel ${quoted(found)}, erlaubt sind aber ${listInWords(choices.map(quoted))}`,
  'places-side': ({ side, size }) => `„places.${side}“ muss eine Liste mit ${size}-mal true oder false sein`,
  'places-givens': ({ size }) =>
    `„places.givens“ muss aus ${size} Zeilen mit je ${size}-mal true oder false bestehen`,
  'places-not-all': ({ place }) =>
    `unter den Plätzen fehlt ${placeName(place)}, daher kann „clues“ nicht „all“ sein`,
  'places-asymmetric': ({ place, image }) =>
    `zu den Plätzen gehört ${placeName(place)}, daher verlangt die Symmetrie auch ${placeName(image)}`,
  'places-too-few': ({ count, least }) =>
    `ohne Randzahlen braucht es mindestens ${counted(least, 'Vorgabe', 'Vorgaben')}, um die Höhen zu unterscheiden, Platz ist aber nur für ${count}`,
  'places-leave-twins': ({ lines, first, second }) =>
    `keine Randzahl oder Vorgabe an diesen Plätzen unterscheidet die ${lines === 'rows' ? 'Zeilen' : 'Spalten'} ${first + 1} und ${second + 1}, sie ließen sich also immer vertauschen`,
  'clue-values-range': ({ found, largest }) =>
    `die Werte der Randzahlen müssen eine Liste ganzer Zahlen von 1 bis ${largest} sein, nicht ${quoted(found)}`,
  'clue-values-none': () => 'die Liste der Werte für Randzahlen ist leer',
  'theme-allows-no-grid': ({ places, values }) => {
    const where = listInWords(places.map(({ side, index }) => cluePlace(side, index)));
    return `kein Gitter, das zu den übrigen Optionen passt, hat ${where} eine Randzahl${values ? ` ${valueList(values)}` : ''}`;
  },
  'solution-off-theme': ({ place }) =>
    `die Lösung hat ${cluePlace(place.side, place.index)} keine erlaubte Randzahl, obwohl dort eine stehen muss`,
  'theme-leaves-choice': () =>
    'ein anderes Gitter hat an allen erlaubten Plätzen dieselben Randzahlen und Vorgaben wie die Lösung',

  'none-found': ({ wanted, limit, levels }) => {
    const { size, level, withoutGivens, techniques, isThemed } = wanted;
    const words = [
      `${square(size)}-Rätsel`,
      level && `der Stufe „${LEVEL_NAMES[level]}“`,
      withoutGivens && 'ohne Vorgaben',
      isThemed && 'nach dieser Vorlage',
      techniques.length > 0 && `mit ${listInWords(techniques.map(techniqueName))}`,
    ];
    const instead = levels.length > 0 ? `; die gefundenen waren ${levelList(levels)}` : '';
    return `${limitName(limit)} fand sich kein ${words.filter(Boolean).join(' ')}${instead}`;
  },
  'level-out-of-reach': ({ kind, level, levels }) =>
    `die Stufe „${LEVEL_NAMES[level]}“ ist für diese Rätselart (${kindName(kind)}) nicht erreichbar; solche Rätsel sind ${levelList(levels)}`,
  'givens-needed': ({ kind, level, largest }) =>
    `diese Rätselart (${kindName(kind)}) ist ohne Vorgaben nicht erreichbar: Das gelingt ${level ? `in der Stufe „${LEVEL_NAMES[level]}“ ` : ''}nur bis ${square(largest)}`,
  'only-repeats': ({ different, repeats }) =>
    `diese Optionen ergaben nur ${counted(different, 'Rätsel', 'verschiedene Rätsel')}: Die letzten ${repeats} waren alle Wiederholungen`,
};
