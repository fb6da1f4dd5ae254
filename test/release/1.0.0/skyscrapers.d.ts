interface LibraryEntry {
    number: number;
    puzzle: Puzzle;
    level: Level;
    score: number;
}
declare function libraryEntry(number: number): LibraryEntry;
declare function libraryPuzzle(number: number): Puzzle;
declare function parseCandidates(text: string, puzzle: Puzzle): number[][][];
declare function parseGrid(text: string, puzzle?: Partial<Puzzle>): Grid;
declare class ByteDecoder {
    private held;
    private encoding;
    private utf16;
    push(chunk: Uint8Array): string;
    end(): string;
    private decode;
}
declare function decodeBytes(bytes: Uint8Array): string;
declare const FORMAT_NAMES: readonly FormatName[];
type FormatName = keyof typeof FORMAT_DESCRIPTIONS;
type ReadableFormat = Exclude<FormatName, 'dimacs'>;
declare class RecordReader {
    private readonly dispatcher;
    constructor(options?: ReadOptions);
    push(chunk: string): InputRecord[];
    pause(): InputRecord[];
    end(): InputRecord[];
}
interface ErrorRecord {
    error: string;
    line: number;
    id?: unknown;
    split?: unknown;
}
type InputRecord = PuzzleRecord | ErrorRecord;
interface Progress {
    entries: Grid;
    notes: number[][][];
}
interface PuzzleRecord {
    puzzle: Puzzle;
    line: number;
    format: ReadableFormat;
    order?: ClueOrder;
    warnings: readonly string[];
    progress?: Progress;
}
interface ReadOptions {
    format?: ReadableFormat;
    order?: ClueOrder;
    symbols?: string | readonly string[];
}
declare function drawFrame(input: Puzzle, grid?: Grid, options?: FrameOptions): string;
interface FrameOptions {
    header?: boolean;
    decorate?: (text: string, row: number, col: number) => string;
}
declare class GenerationError extends BudgetError {
    readonly levelsFound: Level[];
    constructor(message: string, levelsFound: Level[]);
}
declare function generate(options: GenerateOptions): Puzzle;
declare function generateBatch(options: GenerateOptions, count: number): Generator<Generated>;
interface Generated {
    puzzle: Puzzle;
    solution: Grid;
    level: Level;
}
interface GenerateOptions extends Variant, SearchOptions {
    size?: number;
    level?: Level;
    seed?: number | string;
    clues?: (typeof CLUE_CHOICES)[number];
    givens?: (typeof GIVEN_CHOICES)[number];
    symmetry?: PatternSymmetry;
    technique?: string;
    solution?: Grid;
    attempts?: number;
}
declare class Budget {
    nodes: number;
    readonly maxNodes: number;
    readonly deadline: number;
    private nextClockReading;
    constructor(limits?: Pick<SearchOptions, 'timeoutMs' | 'maxNodes'>);
    static from(options: SearchOptions | undefined): Budget;
    spend(nodes?: number): void;
    checkTime(): void;
}
interface SearchOptions {
    timeoutMs?: number;
    maxNodes?: number;
    budget?: Budget;
}
type ClueOrder = 'clockwise' | 'tblr' | 'trbl';
declare class BudgetError extends Error {
    readonly name: string;
}
declare class PuzzleError extends Error {
    readonly name: string;
}
type Cell = {
    row: number;
    col: number;
};
type Clue = {
    side: Side;
    index: number;
    value: number;
};
type Grid = number[][];
type Level = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';
type Mark = {
    row: number;
    col: number;
    value: number;
};
interface Puzzle {
    size: number;
    top?: number[];
    bottom?: number[];
    left?: number[];
    right?: number[];
    givens?: number[][];
    parks?: number;
    diagonals?: boolean;
    box?: [
        width: number,
        height: number
    ];
    sums?: boolean;
    singleLine?: boolean;
    symbols?: string[];
}
type Side = 'top' | 'bottom' | 'left' | 'right';
type Candidates = number[][][];
interface Contradiction extends Highlight {
    text: string;
}
interface ExplainOptions extends SearchOptions {
    classic?: boolean;
}
interface Explanation {
    status: ExplainStatus;
    steps: Step[];
    grid: Grid;
    contradiction?: Contradiction;
}
type Hint = {
    status: 'step';
    step: Step;
    steps?: Step[];
} | {
    status: 'mistake';
    cells: Cell[];
    text: string;
} | {
    status: 'solved' | 'multiple' | 'unsolvable' | 'unknown';
};
interface HintOptions extends ExplainOptions {
    entries?: Grid;
    candidates?: Candidates;
}
type Rating = {
    status: 'solved';
    score: number;
    level: Level;
    techniques: Record<string, number>;
} | {
    status: Exclude<ExplainStatus, 'solved'>;
    score: 0;
    level?: undefined;
    techniques: Record<string, number>;
};
type Round = {
    candidates: Candidates;
} & ({
    status: 'step';
    technique: TechniqueId;
    steps: Step[];
} | {
    status: 'solved';
    grid: Grid;
} | {
    status: 'unsolvable';
    contradiction: Contradiction;
} | {
    status: 'multiple';
    grids: Grid[];
} | {
    status: 'unknown';
});
interface Step extends Highlight {
    technique: TechniqueId;
    code: string;
    where: string;
    idea: string;
    text: string;
    place: Mark[];
    remove: Mark[];
    leaves: Mark[];
    assume?: Mark;
    chain?: Step[];
    contradiction?: Contradiction;
}
declare function listTechniques(): Technique[];
interface Technique {
    id: TechniqueId;
    title: string;
    code: string;
    level: Level;
    suits: Suits;
    rule?: number;
}
type TechniqueId = keyof typeof ENTRIES;
interface Verdict {
    valid: boolean;
    violations: Violation[];
}
interface Violation {
    rule: 'empty' | 'given' | 'repeat' | 'clue' | 'outside-line';
    cells: Cell[];
    message: string;
    clue?: Clue;
}
declare function verify(puzzle: Puzzle, grid: Grid): Verdict;
declare function describeAnalysis(puzzle: Puzzle, analysis: Analysis): Finding[];
interface Finding {
    kind: 'verdict' | 'conflict' | 'repairs' | 'additions' | 'redundant' | 'incomplete';
    text: string;
    details: {
        item: Item;
        text: string;
    }[];
}
interface Analysis {
    status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
    complete: boolean;
    level?: Level;
    redundant?: Item[];
    additions?: Item[];
    conflict?: Item[];
    repairs?: Item[];
}
declare function analyze(puzzle: Puzzle, options?: SearchOptions): Analysis;
interface CheckResult {
    status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
    grids: Grid[];
}
declare function check(puzzle: Puzzle, options?: SearchOptions): CheckResult;
interface CountOptions extends SearchOptions {
    limit?: number | bigint;
}
interface CountResult {
    count: bigint;
    complete: boolean;
}
declare function count(puzzle: Puzzle, options?: CountOptions): CountResult;
declare function explain(puzzle: Puzzle, options?: ExplainOptions): Explanation;
declare function format(puzzle: Puzzle, name: FormatName): string;
declare function hint(puzzle: Puzzle, options?: HintOptions): Hint;
interface ParseResult {
    puzzles: Puzzle[];
    format: ReadableFormat;
    warnings: string[];
    order?: ClueOrder;
    progress?: (Progress | undefined)[];
}
declare function parse(text: string, options?: ReadOptions): ParseResult;
declare function rate(puzzle: Puzzle, options?: SearchOptions): Rating;
declare function rounds(puzzle: Puzzle, options?: ExplainOptions): Generator<Round, void>;
declare function solutions(puzzle: Puzzle, options?: SearchOptions): Generator<Grid, void>;
type SolveResult = {
    status: 'solved';
    grid: Grid;
} | {
    status: 'unsolvable' | 'unknown';
    grid?: undefined;
};
declare function solve(puzzle: Puzzle, options?: SearchOptions): SolveResult;
interface SolvePuzzleOptions extends SearchOptions {
    order?: ClueOrder;
}
declare function solvePuzzle(clues: readonly number[], options?: SolvePuzzleOptions): Grid;
type Part = Puzzle & {
    split: SplitLabel;
};
interface SplitLabel {
    of: string;
    index: number;
    total: number;
}
interface SplitOptions extends SearchOptions {
    parts: number;
}
declare function split(puzzle: Puzzle, options: SplitOptions): Part[];
interface TrueCandidates {
    candidates: number[][][];
    complete: boolean;
}
declare function trueCandidates(puzzle: Puzzle, options?: SearchOptions): TrueCandidates;
declare const FORMAT_DESCRIPTIONS: {
    readonly json: "JSON, one puzzle a line";
    readonly text: "The grid in its frame of clues";
    readonly csv: "The frame, for a spreadsheet";
    readonly sides: "Labelled sides (top: 2 1 2 4)";
    readonly clockwise: "Clue list, clockwise (Codewars)";
    readonly tblr: "Clue list: top, bottom, left, right";
    readonly trbl: "Clue list: top, right, bottom, left, none reversed";
    readonly rush01: "Rush01 arguments: clues, then givens";
    readonly towers: "Towers game ID";
    readonly solo: "Solo game ID";
    readonly save: "Towers or Solo save file";
    readonly puzzlink: "puzz.link address";
    readonly pzprv3: "puzz.link file";
    readonly puzzlekit: "puzzlekit text";
    readonly sudoku: "Sudoku on one line";
    readonly sdk: "Sudoku, one row a line";
    readonly sudokuwiki: "SudokuWiki address";
    readonly dimacs: "DIMACS CNF, for SAT solvers";
};
type Variant = Pick<Puzzle, 'parks' | 'diagonals' | 'box' | 'sums' | 'singleLine' | 'symbols'>;
declare const CLUE_CHOICES: readonly [
    "few",
    "all",
    "none"
];
declare const GIVEN_CHOICES: readonly [
    "few",
    "none"
];
type PatternSymmetry = (typeof PATTERN_SYMMETRIES)[number];
interface Highlight {
    cells: Cell[];
    focus: Cell[];
    clues: Clue[];
    lineNotes?: string;
}
type ExplainStatus = 'solved' | 'multiple' | 'unsolvable' | 'unknown';
type Suits = 'all' | 'grids' | 'clues' | 'counts' | 'plain-counts' | 'sums' | 'boxes' | 'diagonals';
declare const ENTRIES: {
    readonly 'naked-single': readonly [
        "Naked single",
        "NS",
        "easy",
        "all"
    ];
    readonly exclusion: readonly [
        "Exclusion",
        "EX",
        "easy",
        "all",
        0
    ];
    readonly 'clue-one': readonly [
        "Clue 1",
        "1",
        "easy",
        "counts",
        1
    ];
    readonly 'clue-all': readonly [
        "Every building seen",
        "5",
        "easy",
        "plain-counts",
        5
    ];
    readonly 'box-single': readonly [
        "Box single",
        "BS",
        "easy",
        "boxes"
    ];
    readonly 'hidden-single': readonly [
        "Hidden single",
        "HS",
        "easy",
        "all",
        6
    ];
    readonly 'facing-clues': readonly [
        "Facing clues",
        "FC",
        "easy",
        "plain-counts"
    ];
    readonly 'two-front': readonly [
        "Clue 2: tallest not in front",
        "2",
        "easy",
        "counts",
        2
    ];
    readonly 'two-after-one': readonly [
        "Clue 2: a 1 in front",
        "3",
        "easy",
        "plain-counts",
        3
    ];
    readonly 'two-second': readonly [
        "Clue 2: the second lot",
        "4",
        "easy",
        "plain-counts",
        4
    ];
    readonly 'three-front': readonly [
        "Clue 3: the front lot",
        "7",
        "easy",
        "counts",
        7
    ];
    readonly 'three-second': readonly [
        "Clue 3: the second lot",
        "8",
        "easy",
        "counts",
        8
    ];
    readonly 'two-far-end': readonly [
        "Clue 2: tallest at the far end",
        "9",
        "easy",
        "plain-counts",
        9
    ];
    readonly 'one-hidden-tallest': readonly [
        "One hidden: the tallest",
        "10",
        "easy",
        "plain-counts",
        10
    ];
    readonly 'one-hidden-front': readonly [
        "One hidden: the front lots",
        "11",
        "easy",
        "plain-counts",
        11
    ];
    readonly 'distance-bound': readonly [
        "Too tall, too near",
        "DB",
        "easy",
        "counts"
    ];
    readonly 'sum-front': readonly [
        "Front of a sum",
        "SF",
        "easy",
        "sums"
    ];
    readonly 'sum-bound': readonly [
        "Sum out of reach",
        "SB",
        "easy",
        "sums"
    ];
    readonly 'full-view': readonly [
        "Full view",
        "FV",
        "easy",
        "plain-counts"
    ];
    readonly staircase: readonly [
        "Staircase",
        "ST",
        "medium",
        "counts"
    ];
    readonly 'hidden-heights': readonly [
        "Hidden heights",
        "HH",
        "medium",
        "counts"
    ];
    readonly pointing: readonly [
        "Pointing",
        "PT",
        "medium",
        "boxes"
    ];
    readonly claiming: readonly [
        "Claiming",
        "CL",
        "medium",
        "boxes"
    ];
    readonly 'naked-pair': readonly [
        "Naked pair",
        "NP",
        "medium",
        "all",
        13
    ];
    readonly 'hidden-pair': readonly [
        "Hidden pair",
        "HP",
        "medium",
        "all",
        12
    ];
    readonly 'diagonal-crossing': readonly [
        "Diagonal crossing",
        "DC",
        "medium",
        "diagonals"
    ];
    readonly 'strip-cases': readonly [
        "Strip cases",
        "14",
        "medium",
        "clues",
        14
    ];
    readonly 'naked-triple': readonly [
        "Naked triple",
        "NT",
        "hard",
        "all"
    ];
    readonly 'hidden-triple': readonly [
        "Hidden triple",
        "HT",
        "hard",
        "all"
    ];
    readonly 'many-strip-cases': readonly [
        "Strip with many cases",
        "14",
        "hard",
        "clues",
        14
    ];
    readonly 'naked-quad': readonly [
        "Naked quad",
        "NQ",
        "hard",
        "all"
    ];
    readonly 'hidden-quad': readonly [
        "Hidden quad",
        "HQ",
        "hard",
        "all"
    ];
    readonly 'x-wing': readonly [
        "X-wing",
        "XW",
        "expert",
        "grids"
    ];
    readonly swordfish: readonly [
        "Swordfish",
        "SW",
        "expert",
        "grids"
    ];
    readonly 'xy-wing': readonly [
        "XY-wing",
        "XY",
        "expert",
        "grids"
    ];
    readonly 'xyz-wing': readonly [
        "XYZ-wing",
        "XYZ",
        "expert",
        "boxes"
    ];
    readonly jellyfish: readonly [
        "Jellyfish",
        "JF",
        "expert",
        "grids"
    ];
    readonly chain: readonly [
        "Proof by contradiction",
        "C",
        "expert",
        "all"
    ];
    readonly 'nested-chain': readonly [
        "Nested proof by contradiction",
        "CC",
        "extreme",
        "all"
    ];
};
type Item = Clue | Mark;
declare const PATTERN_SYMMETRIES: readonly [
    "none",
    "half-turn",
    "quarter-turn",
    "mirror",
    "diagonal"
];
export { LibraryEntry, libraryEntry, libraryPuzzle, parseCandidates, parseGrid, ByteDecoder, decodeBytes, FORMAT_NAMES, FormatName, ReadableFormat, RecordReader, ErrorRecord, InputRecord, Progress, PuzzleRecord, ReadOptions, drawFrame, FrameOptions, GenerationError, generate, generateBatch, Generated, GenerateOptions, Budget, SearchOptions, ClueOrder, BudgetError, PuzzleError, Cell, Clue, Grid, Level, Mark, Puzzle, Side, Candidates, Contradiction, ExplainOptions, Explanation, Hint, HintOptions, Rating, Round, Step, listTechniques, Technique, TechniqueId, Verdict, Violation, verify, describeAnalysis, Finding, Analysis, analyze, CheckResult, check, CountOptions, CountResult, count, explain, format, hint, ParseResult, parse, rate, rounds, solutions, SolveResult, solve, SolvePuzzleOptions, solvePuzzle, Part, SplitLabel, SplitOptions, split, TrueCandidates, trueCandidates };
