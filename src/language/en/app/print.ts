// The Print page. What it prints is worded in ../paper.ts. Two fields share a line of a phone, so labels are short.
import type { ExercisePlace } from '../../facts/paper.ts';
import { capitalized, counted } from '../names.ts';
import { exerciseName } from '../paper-phrases.ts';

const RULES_SECTION = 'Rules and language';
const NO_RULES = 'No rules';

const print = {
  heading: 'Print worksheets and books',
  intro: 'Sheets for a class or a whole book, with the rules and an answer key.',
  storageFails:
    'This browser’s storage is full or blocked, so these puzzles and choices will last only until the page closes. Download the PDF with its answer key.',
  product: 'What to print',
  products: { sheets: 'Worksheets', book: 'A book' },
  unreadableFile: 'That file could not be read.',

  puzzles: {
    title: 'Puzzles',
    source: 'Take them from',
    sources: { new: 'New ones', collection: 'The collection', own: 'My own' },
    numbers: 'Collection numbers',
    numbersNote: '1–500 are 4×4, 501–1000 are 5×5, and so on up to 3000. Each 500 starts easy.',
    rising: 'Rising difficulty',
    pupils: 'A different sheet for each pupil',
    pupilsHint: 'How many pupils, or their names',
  },
  newPuzzles: {
    kind: 'Kind',
    topSize: 'Up to size',
    /** In that list: no larger ones. */
    oneSize: 'One size',
    level: 'Level',
    topLevel: 'Up to level',
    count: 'How many',
    /** For each pupil. */
    countEach: 'How many each',
    /** In the list of a rule, such as the number of parks. */
    none: 'None',
    allClues: 'Every clue',
    noGivens: 'No given cells',
    makeOthers: 'Make others',
    /** Stands beside that button. */
    kept: 'Until then, these are kept.',
    set: (number: number, count: number): string => `Set ${number} of ${count}`,
  },
  ownPuzzles: {
    text: 'Puzzles, in any format',
    anyFormat: 'Whatever fits',
    noOrder: 'Not chosen',
    moreNotes: (count: number): string => `${count} more about the reading`,
  },
  earlier: {
    title: 'Earlier volumes',
    choose: 'A PDF from here, or a file of puzzles',
    note: 'Its puzzles are not printed again, even turned or mirrored.',
    leaveOut: (file: string, count: number): string => `Leave out ${file} (${counted(count, 'puzzle')})`,
  },
  book: {
    title: 'Book',
    subtitle: 'Subtitle',
    author: 'Author',
    imprint: 'Imprint, on the back of the title page',
    chapters: 'Chapters',
    chapterKinds: { 'size-level': 'By size and level', size: 'By size', level: 'By level', none: 'None' },
  },
  page: {
    title: 'Page',
    /** What is printed at the top, or on a book's title page. */
    heading: 'Title',
    perPage: 'Puzzles a page',
    bestFit: 'Best fit',
    paper: 'Paper',
    papers: { a4: 'A4', letter: 'Letter', a5: 'A5', '6x9in': '6×9 in', '8x10in': '8×10 in', other: 'Other' },
    /** Its field shows "170x240mm" as an example. */
    otherPaper: 'Width and height, in mm or in',
    cellMm: 'Cell size in mm',
    fillPage: 'Fill the page',
    firstNumber: 'First number',
    nameLine: 'Name line',
    numbers: 'Numbers',
    levels: 'Levels',
    /** Each puzzle's own. */
    credits: 'Titles and authors',
    key: 'Answer key',
    worked: 'Worked solutions',
    workedKinds: { none: 'None', first: 'First puzzle', all: 'All' },
    plain: 'Plain style for children: no pencil marks',
  },
  wording: {
    title: RULES_SECTION,
    language: 'Language of the pages',
    appLanguage: 'As on screen',
    rules: 'Rules',
    ruleSources: { 'built-in': 'Built in', own: 'My own text', none: NO_RULES },
    rulesText: 'Rules text',
    example: 'Pictured example',
    words: 'Translate the other words',
    wordFor: (word: string): string => `Word for “${word}”`,
    font: 'A font for other scripts, such as Chinese or Hindi',
    removeFonts: (files: readonly string[]): string => `Remove ${files.join(', ')}`,
    restoreFonts: (files: readonly string[]): string => `Put back ${files.join(', ')}`,
    fontNotKept:
      'This browser’s storage is full or blocked, so the font will last only until the page closes.',
  },
  links: {
    title: 'Links to the game',
    link: 'With each puzzle',
    kinds: { none: 'No link', qr: 'QR code', text: 'Address' },
    baseUrl: 'Where the game is hosted',
    onlyHere: 'This address works only on this computer. Pupils need one that they can reach.',
  },
  pictures: {
    title: 'Pictures, for slides',
    picture: 'Picture',
    kinds: { puzzle: 'Puzzle', solution: 'Solution', city: 'City' },
    /** Which puzzle it shows. */
    of: 'Of',
    puzzleName: (place: ExercisePlace): string => capitalized(exerciseName(place)),
    palette: 'Colours',
    palettes: { print: 'Black and white', light: 'Day', dark: 'Night' },
    description: 'The picture',
    download: 'Download SVG',
    /** There are at least two. */
    downloadAll: (count: number): string => `Download all ${count} as ZIP`,
  },
  preview: {
    title: 'Preview',
    page: 'Page',
    previous: 'Previous page',
    next: 'Next page',
    place: (page: number, count: number): string => `Page ${page} of ${count}`,
  },
  status: {
    preparing: 'Preparing the puzzles…',
    layingOut: 'Laying out the pages…',
    writing: 'Writing the PDF…',
    writingPage: (page: number, count: number): string => `Writing page ${page} of ${count}…`,
    ready: (puzzles: number, pages: number): string =>
      `${counted(puzzles, 'puzzle')} on ${counted(pages, 'page')}`,
    /** Above their list. There are at least two. */
    warnings: (count: number): string => `${count} things to check before you print.`,
    stopped: 'Stopped.',
    stop: 'Stop',
    restart: 'Start again',
    download: 'Download PDF',
  },
  /** What the form still needs. */
  needs: {
    puzzles: 'Paste or type at least one puzzle.',
    count: 'Type how many puzzles to make: 1 or more.',
    cellMm: 'The cell size must be a number of millimetres, such as 20.',
    firstNumber: 'The first number must be a whole number, such as 101.',
    rulesText: `Type your text under “${RULES_SECTION}”, or choose “${NO_RULES}”.`,
  },
};

export default print;
