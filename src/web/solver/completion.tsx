// "Complete it": the generator adds to a draft with several solutions until it has one.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Level, Puzzle } from '../../data/puzzle.ts';
import { levelsFor } from '../../generate/offers/levels.ts';
import { type GenerateOptions, MAX_GENERATED_SIZE, type PatternSymmetry } from '../../generate/types.ts';
import { findingsWords } from '../../language/areas/app/findings.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { isClue, listItems, rulesOf, valueAt } from '../../model/items.ts';
import { rowsToFill } from '../../model/rules.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, optionsOf, Select } from '../ui/fields.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { useWork } from '../worker/use-work.ts';
import type { Bench } from './state/bench.ts';
import { withPuzzleItems } from './state/draft.ts';

interface Wish {
  level?: Level;
  symmetry: PatternSymmetry;
  addsOnlyClues: boolean;
}

function applyTo(bench: Bench, completed: Puzzle): void {
  const { puzzle } = bench.contents.value;
  const added = listItems(completed).filter((item) => valueAt(puzzle, item) === 0);
  const clues = added.filter(isClue).length;
  const news = local(findingsWords).completion.added(clues, added.length - clues);
  bench.journal.replace(withPuzzleItems(bench.draft.value, added), news);
}

/** It stays on the page while it is not `isOffered`, so that the choices are still there after Undo. */
export function Completion({ bench, isOffered }: { bench: Bench; isOffered: boolean }): JSX.Element | null {
  const { puzzle, hasFrame } = bench.contents.value;
  const [wish, setWish] = useState<Wish>({ symmetry: 'none', addsOnlyClues: false });
  const mayForgoGivens =
    hasFrame && !puzzle.givens && levelsFor({ ...rulesOf(puzzle), givens: 'none' }).length > 0;
  const choices: GenerateOptions = {
    clues: hasFrame ? 'few' : 'none',
    givens: mayForgoGivens && wish.addsOnlyClues ? 'none' : 'few',
    symmetry: wish.symmetry,
  };
  const levels = levelsFor({ ...rulesOf(puzzle), ...choices });
  const level = levels.find((each) => each === wish.level);
  const options = { ...choices, level, template: puzzle };
  // A press holds for the draft and choices of that moment: any change ends the search. Each press has a new seed.
  const [press, setPress] = useState<{ on: string; seed: number }>();
  const key = JSON.stringify(options);
  const question = press?.on === key && { ...options, seed: press.seed, lang: language.value };
  const { result, error } = useWork(question, (api, asked) => api.generate(asked), 0);
  useEffect(() => setPress(undefined), [key]);
  useEffect(() => result && applyTo(bench, result), [result]);

  if (!isOffered || puzzle.size > MAX_GENERATED_SIZE || rowsToFill(puzzle) < puzzle.size) return null;
  const [words, shell] = [local(findingsWords).completion, local(shellWords)];
  const isWorking = question && !error;
  return (
    <div class="stack solver-completion">
      <div class="solver-completion-row">
        <Button icon="plus" onClick={() => isWorking || setPress({ on: key, seed: Math.random() })}>
          {words.start}
        </Button>
        <p class="muted" aria-live="polite">
          {isWorking && <Spinner />} {isWorking ? words.working : words.purpose}
        </p>
        {isWorking && (
          <Button small onClick={() => setPress(undefined)}>
            {shell.cancel}
          </Button>
        )}
      </div>
      {error && (
        <div role="alert">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
      <details>
        <summary>{words.choices}</summary>
        <div class="solver-fields">
          <Select
            label={words.level}
            value={level}
            options={[
              [undefined, words.anyLevel],
              ...levels.map((each) => [each, shell.levels[each]] as const),
            ]}
            onChange={(chosen) => setWish({ ...wish, level: chosen })}
          />
          <Select
            label={words.symmetry}
            value={wish.symmetry}
            options={optionsOf(words.symmetries)}
            onChange={(symmetry) => setWish({ ...wish, symmetry })}
          />
          {mayForgoGivens && (
            <Checkbox
              label={words.onlyClues}
              checked={wish.addsOnlyClues}
              onChange={(addsOnlyClues) => setWish({ ...wish, addsOnlyClues })}
            />
          )}
        </div>
      </details>
    </div>
  );
}
