// What the library says in a language, for proof-readers and for the tests. A sample has nothing in it but that.
import { LEVELS, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { endingOf, withoutStep } from '../../src/explain/text/endings.ts';
import { foldSteps, type Passage } from '../../src/explain/text/fold.ts';
import { kindWords, listKinds, OFFERS, offerLabel } from '../../src/generate/offers/offers.ts';
import {
  type Analysis,
  analyze,
  describeAnalysis,
  explain,
  generate,
  hint,
  libraryPuzzle,
  listTechniques,
  solve,
  verify,
  type WalkthroughOptions,
  walkthrough,
} from '../../src/index.ts';
import { describingWords } from '../../src/language/areas/describing.ts';
import { scanningWords } from '../../src/language/areas/scanning.ts';
import { describeKind, describeRules, describeRulesBriefly } from '../../src/model/describe.ts';
import { RULES, ruleIdsOf } from '../../src/model/rules.ts';
import { summaryOf } from '../../src/picture/summary.ts';
import { drawCity } from '../../src/render/city.ts';
import { drawGrid } from '../../src/render/grid.ts';
import { spokenOrnaments } from '../../src/render/ornaments.ts';
import { drawStreet } from '../../src/render/street.ts';
import { EXAMPLE_PUZZLES, firstExamples } from '../techniques/examples.ts';
import { errorSamples } from './errors.ts';

const PLAIN = libraryPuzzle(1);
/** It needs a proof by contradiction. */
const EXTREME = generate({ size: 5, level: 'extreme', technique: 'chain', seed: 1 });
const UNSOLVABLE: Puzzle = { size: 4, left: [3, 0, 0, 0], right: [3, 0, 0, 0] };
const MISCOPIED: Puzzle = {
  size: 4,
  top: [3, 1, 2, 2],
  right: [3, 1, 4, 2],
  bottom: [2, 3, 1, 2],
  left: [3, 2, 1, 2],
};
const AMBIGUOUS: Puzzle = { size: 4, left: [4, 0, 0, 0] };

/** The smallest example puzzle that has each rule, and two rules that none has. */
export const VARIANTS: Puzzle[] = [
  ...new Set(
    RULES.flatMap(({ id }) =>
      EXAMPLE_PUZZLES.filter((puzzle) => ruleIdsOf(puzzle).includes(id))
        .sort((a, b) => a.size - b.size)
        .slice(0, 1),
    ),
  ),
  { size: 4, parks: 1, top: [0, 0, 3, 0], left: [0, 0, 0, 2], right: [1, 0, 0, 0] },
  { size: 4, singleLine: true, left: [4, 0, 0, 0] },
];

function techniques(lang: string): string[] {
  const examples = firstExamples(lang);
  return listTechniques({ lang }).flatMap(({ id, title, code }, at) => {
    const step = examples.get(id)?.step;
    const texts = [step?.lineNotes, step?.where, step?.idea, step?.text, step?.contradiction?.text];
    return [[`\n${at + 1}. ${title} [${code}]`, ...texts].filter(Boolean).join('\n')];
  });
}

function passageLines({ title, text, chain = [], conclusion }: Passage): string[] {
  return [`${title}: ${text}`, ...chain.flatMap(passageLines), ...(conclusion ? [conclusion] : [])];
}

function explanations(lang: string): string[] {
  const proof = foldSteps(
    EXTREME,
    explain(EXTREME, { lang })
      .steps.filter(({ assume }) => assume)
      .slice(0, 1),
    lang,
  );
  const wholes = [PLAIN, UNSOLVABLE, AMBIGUOUS].flatMap((each) => {
    const result = explain(each, { lang });
    return [...foldSteps(each, result.steps, lang).flatMap(passageLines), endingOf(result, lang)];
  });
  const entries = Array.from({ length: PLAIN.size }, (_, row) => [1, 1, 1, 1].map((one) => (row ? 0 : one)));
  const hints = [hint(PLAIN, { entries, lang }), hint(UNSOLVABLE, { lang }), hint(AMBIGUOUS, { lang })];
  return [
    ...proof.flatMap(passageLines),
    ...wholes,
    ...hints.flatMap((each) => (each.status === 'step' ? [] : withoutStep(each, lang))),
  ];
}

export function walkthroughSample(puzzle: Puzzle, options: WalkthroughOptions): string[] {
  const result = walkthrough(puzzle, options);
  return [
    `\n${describeKind(puzzle, options.lang)}`,
    ...result.moves.map(({ where, idea, text }, at) => `${at + 1}. [${where} | ${idea}]\n${text}`),
    endingOf(result, options.lang),
  ];
}

function walkthroughs(lang: string): string[] {
  return [
    ...walkthroughSample(PLAIN, { lang, style: 'plain' }),
    ...[900, 1500].flatMap((number) => walkthroughSample(libraryPuzzle(number), { lang })),
  ];
}

function violations(lang: string): string[] {
  return [PLAIN, ...VARIANTS].flatMap((puzzle) => {
    const result = solve(puzzle);
    const rows = result.status === 'solved' ? result.grid : [];
    const spoilt = [
      rows.map((row) => row.toReversed()),
      rows.map((row) => row.map((_, col) => row[col >> 1])),
    ];
    const all = [...spoilt, rows.map((row) => row.map(() => 0))].flatMap(
      (grid) => verify(puzzle, grid, { lang }).violations,
    );
    return [...new Map(all.map(({ rule, message }) => [rule, message])).values()];
  });
}

function analysis(lang: string): string[] {
  const unfinished: Analysis = { status: 'multiple', complete: false };
  const analysed = [PLAIN, MISCOPIED, UNSOLVABLE, AMBIGUOUS].map(
    (puzzle) => [puzzle, analyze(puzzle)] as const,
  );
  const findings = [...analysed, [PLAIN, unfinished] as const].flatMap(([puzzle, result]) =>
    describeAnalysis(puzzle, result, { lang }),
  );
  return findings.flatMap(({ text, details }) => [text, ...details.map((detail) => `- ${detail.text}`)]);
}

function rules(lang: string): string[] {
  const lettered = { ...PLAIN, symbols: [...'ABCD'] };
  return [
    ...[PLAIN, lettered, ...VARIANTS].flatMap((puzzle) => [
      `\n${describeKind(puzzle, lang)}`,
      describeRulesBriefly(puzzle, lang),
      ...describeRules([puzzle], lang),
      ...[0, 1, 2].flatMap((at) => spokenOrnaments(puzzle, { row: at, col: at }, lang)),
    ]),
    ...describeRules([lettered, ...VARIANTS], lang),
    ...listKinds().map((kind) => Object.values(kindWords(kind, lang)).join(': ')),
    ...Object.values(OFFERS).map((offer) => offerLabel(offer, lang)),
    ...LEVELS.map(describingWords.in(lang).level),
  ];
}

function pictures(lang: string): string[] {
  const { placesToCheck, verdicts, withAnswers } = scanningWords.in(lang);
  const { grid } = explain(PLAIN);
  const drawings = [
    drawGrid(PLAIN, { grid, lang }),
    drawCity(PLAIN, { lang }),
    ...SIDES.map((side) => drawCity(PLAIN, { grid, clue: { side, index: 1 }, lang })),
    drawStreet([1, 3, 2], 2, lang),
  ];
  return [
    ...drawings.map(({ description }) => description),
    summaryOf({ puzzle: PLAIN, entries: grid }, lang),
    placesToCheck([
      { row: 0, col: 1 },
      { side: 'top', index: 2 },
    ]),
    ...Object.values(verdicts),
    withAnswers,
  ];
}

export const SAMPLES: Record<string, (lang: string) => string[]> = {
  rules,
  violations,
  analysis,
  pictures,
  techniques,
  explanations,
  walkthroughs,
  errors: errorSamples,
};
