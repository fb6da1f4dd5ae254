declare function createWorksheet(puzzles: readonly (Puzzle | number)[], options: WorksheetOptions): Worksheet;
declare function drawSvg(source: Puzzle | number, { timeoutMs, ...options }?: SvgOptions): string;
interface FontFiles {
    regular: Uint8Array;
    bold: Uint8Array;
    extra?: readonly Uint8Array[];
}
interface Worksheet {
    pageCount: number;
    warnings: string[];
    describe(index: number): string;
    svg(index: number): string;
    pdf(onPage?: (done: number, total: number) => void): AsyncIterable<Uint8Array>;
}
interface WorksheetOptions extends LayoutOptions {
    fonts: FontFiles;
    timeoutMs?: number;
}
interface SvgOptions extends PictureOptions {
    timeoutMs?: number;
}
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
interface LayoutOptions {
    paper?: Paper;
    perPage?: PerPage;
    cellMm?: number;
    title?: string;
    nameLine?: boolean;
    numbers?: boolean;
    levels?: boolean;
    rules?: string | boolean;
    example?: boolean;
    key?: boolean;
    worked?: boolean | number;
    rising?: boolean;
    pupils?: number | readonly string[];
    baseUrl?: string;
    link?: (typeof LINK_STYLES)[number];
    words?: Partial<Words>;
}
interface PictureOptions {
    picture?: (typeof PICTURES)[number];
    palette?: PaletteName;
    title?: string;
    cellMm?: number;
}
type Paper = (typeof PAPERS)[number];
type PerPage = (typeof PER_PAGE_CHOICES)[number];
declare const LINK_STYLES: readonly [
    "qr",
    "text"
];
type Words = Record<keyof typeof WORDS, string>;
declare const PICTURES: readonly [
    "puzzle",
    "solution",
    "city"
];
type PaletteName = 'light' | 'dark' | 'print';
declare const PAPERS: readonly [
    "a4",
    "letter"
];
declare const PER_PAGE_CHOICES: readonly [
    1,
    2,
    4,
    6
];
declare const WORDS: {
    readonly name: "Name";
    readonly date: "Date";
    readonly sheet: "Sheet";
    readonly answers: "Answers";
    readonly page: "page";
    readonly number: "No.";
    readonly easy: "easy";
    readonly medium: "medium";
    readonly hard: "hard";
    readonly expert: "expert";
    readonly extreme: "extreme";
    readonly parks: "parks";
    readonly diagonals: "diagonals";
    readonly sums: "sums";
    readonly line: "single line";
};
export { createWorksheet, drawSvg, FontFiles, Worksheet, WorksheetOptions, SvgOptions };
