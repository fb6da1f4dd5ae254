import { expect, test } from 'vitest';
import { levelsFor } from '../../src/generate/offers/levels.ts';
import { listKinds, OFFERS } from '../../src/generate/offers/offers.ts';
import { planOf } from '../../src/generate/options.ts';
import { Random } from '../../src/model/random.ts';
import { listPracticeTechniques, practiceBoard } from '../../src/web/game/practice-boards.ts';
import { optionsFor } from '../../src/web/game/state/wish-options.ts';

test('whatever is wished or stored becomes a request that the generator takes', () => {
  const random = new Random('wishes');
  for (const variant of [...listKinds().map(({ name }) => name), 'unknown']) {
    for (let round = 0; round < 6; round++) {
      const rules = random.shuffled([...Object.keys(OFFERS), 'unknown']).slice(0, random.below(4));
      const level = random.pick(['easy', 'hard', 'extreme']);
      const options = optionsFor({ variant, rules, size: 4 + random.below(6), level, fresh: true });
      expect(() => planOf(options), JSON.stringify(options)).not.toThrow();
      expect([undefined, ...levelsFor(options)]).toContain(options.level);
    }
  }
});

test('each technique on offer has a board that it suits', () => {
  for (const technique of listPracticeTechniques())
    expect(
      () => planOf({ ...practiceBoard(technique), technique: technique.id }),
      technique.id,
    ).not.toThrow();
});
