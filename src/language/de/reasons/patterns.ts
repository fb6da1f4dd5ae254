// Finned fish, almost locked sets, and the patterns that rest on there being one solution.
import type { Struck } from '../../../data/facts.ts';
import { inReadingOrder } from '../../../data/marking.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { AlsXz, FinnedFish, UniqueRectangle } from '../../facts/patterns.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { inverted, plain } from './clauses.ts';
import { named, oneOf } from './links.ts';
import { inWords, type Phrases } from './phrases.ts';

export function finnedFish(fish: FinnedFish, say: Phrases, struck: Struck[]): Wording {
  const { technique, value, fins } = fish;
  const [bases, covers] = [fish.bases, fish.covers].map((lines) =>
    say.numbered(
      lines[0].kind,
      lines.map(({ index }) => index),
    ),
  );
  const [these, those] = [fish.bases, fish.covers].map(([{ kind }]) => houseNoun(kind).many);
  const [fin, aFin] = fins.length > 1 ? ['den Flossen', 'eine Flosse'] : ['der Flosse', 'die Flosse'];
  return named(technique, {
    where: `Schau auf die ${bases}.`,
    idea: `Bis auf ein, zwei überzählige Plätze passt ${say.the(value)} dort nur in ${inWords(fish.covers.length)} ${those}. Prüfe, was in beiden Fällen gilt.`,
    text: `In den ${bases} kann ${say.the(value)} nur in den ${covers} oder in ${fin} ${say.cells(fins)} stehen. Entweder ist ${aFin} ${say.a(value)}, oder diese ${these} verbrauchen ${say.the(value, 'acc')} jeder dieser ${those}. So oder so ${say.losses(struck)}.`,
  });
}

export function alsXz({ sets, x, z }: AlsXz, say: Phrases, struck: Struck[]): Wording {
  const [one, other] = sets.map(({ cells, values }) =>
    cells.length === 1
      ? plain(say.is(cells[0], ...values))
      : `${say.cells(cells)} enthalten ${inWords(cells.length)} der Kandidaten ${say.heights(values)}`,
  );
  const places = sets.map(({ cells, house }) => (cells.length === 1 ? say.cells(cells) : say.house(house)));
  return named('als-xz', {
    where: `Schau auf ${listInWords([...new Set(places)])}.`,
    idea: 'Suche zwei Gruppen von Feldern, die je einen Kandidaten mehr als Felder haben und einen davon nicht beide enthalten können.',
    text: `Nimm zwei Gruppen: ${one}; ${other}. Nur eine Gruppe kann ${say.a(x.value, 'acc')} enthalten, denn die Plätze dafür (${say.cells(x.cells)}) schließen einander aus. Die andere Gruppe braucht dann alle ihre übrigen Kandidaten. ${oneOf(z, say, struck)}`,
  });
}

function wayOut({ corners, pair, roof, way }: UniqueRectangle, say: Phrases, struck: Struck[]): string {
  const one = say.cells(roof, 'oder');
  if (way.kind === 'corner') return `Nur ${one} hat noch andere Kandidaten, also ${say.losses(struck)}.`;
  if (way.kind === 'extra')
    return `Ihr einziger weiterer Kandidat ist ${say.the(way.value)}. ${oneOf({ cells: roof, value: way.value }, say, struck)}`;
  if (way.kind === 'subset')
    return `Also enthält ${one} etwas anderes und verbraucht zusammen mit ${say.cells(way.partners)} ${say.in(way.house)} ${say.theEach(way.values, 'acc')}. Damit ${say.losses(struck)}.`;
  const floor = corners.filter(
    (corner) => !roof.some(({ row, col }) => row === corner.row && col === corner.col),
  );
  const other = pair[0] === way.value ? pair[1] : pair[0];
  const houses = listInWords(way.houses.map((house) => say.in(house)));
  return way.houses.length > 1
    ? `${capitalized(say.a(other))} in ${say.cell(corners[2])} würde dieses Muster vollenden: ${capitalized(houses)} bliebe für ${say.the(way.value, 'acc')} nur die benachbarte Ecke, und für ${say.cell(corners[0])} bliebe ${say.the(other)}. Also ${say.losses(struck)}.`
    : `Nun haben ${say.cells(floor)} keine anderen Kandidaten, und ${houses} steht ${say.the(way.value)} in ${one}. Das andere dieser beiden Felder darf dann ${say.neither([other])} sein, also ${say.losses(struck)}.`;
}

export function uniqueRectangle(rectangle: UniqueRectangle, say: Phrases, struck: Struck[]): Wording {
  const corners = say.cells(rectangle.corners.toSorted(inReadingOrder));
  const pair = say.heights(rectangle.pair);
  return named('unique-rectangle', {
    where: `Schau auf ${corners}.`,
    idea: `Das Rätsel hat nur eine Lösung, also können in diesen vier Feldern nicht nur ${pair} stehen, die sich vertauschen ließen. Prüfe, was das verhindert.`,
    text: `Stünden in ${corners} nur ${pair}, ließen sie sich vertauschen, doch dieses Rätsel hat nur eine Lösung. ${wayOut(rectangle, say, struck)}`,
  });
}

export function bugPlusOne({ cell, value }: { cell: Cell; value: number }, say: Phrases): Wording {
  const name = say.cell(cell);
  return named('bug-plus-one', {
    where: `Schau auf ${name}, das einzige Feld mit drei Kandidaten.`,
    idea: 'Käme jeder Kandidat nur paarweise vor, könnte das Rätsel nicht genau eine Lösung haben. Finde den überzähligen.',
    text: `Ohne ${say.the(value, 'acc')} in ${name} hätte jedes freie Feld zwei Kandidaten und jeder Kandidat überall, wo er noch fehlt, zwei Plätze. Überall den anderen Kandidaten zu wählen, ergäbe dann eine zweite Lösung. Also ${inverted(say.is(cell, value))}.`,
  });
}
