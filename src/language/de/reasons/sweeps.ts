// Several singles in a sentence.
import type { House } from '../../../data/house.ts';
import { runsOfSingles, type Single, type Singles } from '../../facts/sweeps.ts';
import type { Said } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { whereItGoes } from './confined.ts';
import type { Phrases } from './phrases.ts';

/** "die 5 von Zeile 2". */
function ownedBy({ value, house }: Single, say: Phrases, inCase?: 'acc'): string {
  return `${say.isMany(value) ? say.a(value, inCase) : say.the(value, inCase)} ${say.of(house as House)}`;
}

/** "Die 5 von Zeile 2 passt nur in Z2S4 und die 5 von Zeile 3 nur in Z3S1." */
function onlyPlaces(singles: readonly Single[], say: Phrases, isSequel: boolean): string {
  const [first, ...rest] = singles.map((single) => [ownedBy(single, say), `nur in ${say.cell(single)}`]);
  const opening = isSequel ? `Nun passt ${first.join(' ')}` : capitalized(first.join(' passt '));
  return `${listInWords([opening, ...rest.map((each) => each.join(' '))])}.`;
}

function onlyHeights(singles: readonly Single[], say: Phrases, isSequel: boolean): string {
  if (say.setting.letterOf) {
    const fits = singles.map(
      (single, at) => `${say.cell(single)} ${at === 0 ? 'passt ' : ''}nur ${say.a(single.value)}`,
    );
    return `In ${fits.join(', dann in ')}.`;
  }
  return `${isSequel ? 'Dann' : 'Per Ausschluss'} ${say.placed(singles)}.`;
}

export function singlesInWords({ singles, role, overlooked }: Singles, say: Phrases): Said {
  const [first] = singles;
  const cell = say.cell(first);
  const about = first.house
    ? { where: `Schau auf ${say.house(first.house)}.`, idea: whereItGoes(first.house, first.value, say) }
    : { where: `Schau auf ${cell}.`, idea: `Prüfe, welche ${say.noun.many} in ${cell} noch möglich sind.` };
  const houses = listInWords(overlooked.map((kind) => houseNoun(kind).many));
  if (role === 'result') {
    const left = first.house
      ? `${ownedBy(first, say, 'acc')} nur ${cell}`
      : `${cell} nur ${say.theOne(first.value)}`;
    return {
      ...about,
      text: `So bleibt${houses && ` wegen der ${houses}`} für ${left}.`,
      isMinor: true,
      isSequel: true,
    };
  }
  const isSequel = role === 'sequel';
  const sentences = runsOfSingles(singles).map((run, at) =>
    run[0].house ? onlyPlaces(run, say, isSequel || at > 0) : onlyHeights(run, say, isSequel),
  );
  return {
    ...about,
    text: [...(houses ? [`Denk an die ${houses}.`] : []), ...sentences].join(' '),
    isMinor: isSequel,
    isSequel,
  };
}
