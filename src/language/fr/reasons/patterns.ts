// Finned fish, almost locked sets, and the patterns that rest on there being one solution.
import type { Struck } from '../../../data/facts.ts';
import { inReadingOrder } from '../../../data/marking.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { AlsXz, FinnedFish, UniqueRectangle } from '../../facts/patterns.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { named, oneOf } from './links.ts';
import { inWords, type Phrases } from './phrases.ts';

export function finnedFish(fish: FinnedFish, say: Phrases, struck: Struck[]): Wording {
  const { technique, value, fins } = fish;
  const both = [fish.bases, fish.covers];
  const [bases, covers] = both.map((lines) =>
    say.numbered(
      lines[0].kind,
      lines.map(({ index }) => index),
    ),
  );
  const [base, cover] = both.map(([{ kind }]) => `${houseNoun(kind).word}s`);
  const [fin, aFin] = fins.length > 1 ? ['les nageoires', 'une nageoire'] : ['la nageoire', 'la nageoire'];
  return named(technique, {
    where: `Regardez ${bases}.`,
    idea: `À une ou deux places près, elles n’ont ${say.the(value)} que dans ${inWords(fish.covers.length)} ${cover}. Voyez ce qui reste vrai dans les deux cas.`,
    text: `Dans ${bases}, ${say.the(value)} ne peut aller que dans ${covers}, ou dans ${fin} ${say.cells(fins)}. Soit ${aFin} ${say.be([value])}, soit ces ${base} prennent ${say.the(value)} de chacune de ces ${cover}. Chaque cas exclut ${say.a(value)} en ${say.losers(struck)}.`,
  });
}

export function alsXz({ sets, x, z }: AlsXz, say: Phrases, struck: Struck[]): Wording {
  const [one, other] = sets.map(({ cells, values }) =>
    cells.length === 1
      ? say.is(cells[0], ...values)
      : `${say.cells(cells)} contiennent ${inWords(cells.length)} valeurs parmi ${say.heights(values)}`,
  );
  const places = sets.map(({ cells, house }) => (cells.length === 1 ? say.cells(cells) : say.house(house)));
  return named('als-xz', {
    where: `Regardez ${listInWords([...new Set(places)])}.`,
    idea: 'Cherchez deux ensembles de cases qui ont chacun un candidat de plus que de cases, et un candidat commun qu’un seul des deux peut prendre.',
    text: `Prenons deux ensembles : ${one} ; ${other}. Un seul des deux peut contenir ${say.a(x.value)}, car les places de ce candidat (${say.cells(x.cells)}) s’excluent. L’autre ensemble prend alors tous ses autres candidats. Donc ${oneOf(z, say, struck)}.`,
  });
}

function wayOut({ corners, pair, roof, way }: UniqueRectangle, say: Phrases, struck: Struck[]): string {
  const one = say.cells(roof, 'or');
  if (way.kind === 'corner') return `Seule ${one} a d’autres candidats, donc ${say.losses(struck)}.`;
  if (way.kind === 'extra')
    return `Leur seul autre candidat est ${say.the(way.value)}. Donc ${oneOf({ cells: roof, value: way.value }, say, struck)}.`;
  if (way.kind === 'subset')
    return `Donc ${one} contient autre chose, et se partage ${say.theEach(way.values)} dans ${say.house(way.house)} avec ${say.cells(way.partners)} : ${say.losses(struck)}.`;
  const floor = corners.filter(
    (corner) => !roof.some(({ row, col }) => row === corner.row && col === corner.col),
  );
  const other = pair[0] === way.value ? pair[1] : pair[0];
  const houses = listInWords(way.houses.map((house) => say.house(house)));
  return way.houses.length > 1
    ? `${capitalized(say.a(other))} en ${say.cell(corners[2])} créerait ce motif : ${houses} ne pourraient placer ${say.the(way.value)} que dans les coins voisins, ce qui laisserait ${say.the(other)} pour ${say.cell(corners[0])}. Donc ${say.losses(struck)}.`
    : `Or ${say.cells(floor)} n’ont pas d’autre candidat, et ${houses} a ${say.its(way.value)} en ${one}. L’autre de ces deux cases ne doit donc pas ${say.be([other], 'infinitive')} : ${say.losses(struck)}.`;
}

export function uniqueRectangle(rectangle: UniqueRectangle, say: Phrases, struck: Struck[]): Wording {
  const corners = say.cells(rectangle.corners.toSorted(inReadingOrder));
  const pair = say.theEach(rectangle.pair);
  return named('unique-rectangle', {
    where: `Regardez ${corners}.`,
    idea: `La solution est unique : ces quatre cases ne peuvent pas contenir seulement ${pair}, que l’on pourrait échanger. Cherchez ce qui l’empêche.`,
    text: `Si ${corners} ne contenaient que ${pair}, on pourrait les échanger, alors que la grille n’a qu’une solution. ${wayOut(rectangle, say, struck)}`,
  });
}

export function bugPlusOne({ cell, value }: { cell: Cell; value: number }, say: Phrases): Wording {
  const name = say.cell(cell);
  return named('bug-plus-one', {
    where: `Regardez ${name}, la seule case à trois candidats.`,
    idea: 'Si tous les candidats allaient par deux, la solution ne pourrait pas être unique. Cherchez l’intrus.',
    text: `Sans ${say.the(value)} de ${name}, chaque case libre aurait deux candidats, et chaque candidat deux places partout où il manque. En prenant partout l’autre candidat, on obtiendrait une seconde solution. Donc ${say.is(cell, value)}.`,
  });
}
