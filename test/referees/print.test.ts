// PDFs from the command, read back by poppler.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import type { Grid, Puzzle } from '../../src/data/puzzle.ts';
import { puzzlesInPdf } from '../../src/print/puzzle-list.ts';
import { parse } from '../../src/solve/parse.ts';
import { solve } from '../../src/solve/solve.ts';
import { commandFile, runCommand, scratchFolder } from '../support/command.ts';

const PARKS: Puzzle = {
  size: 3,
  parks: 1,
  sums: true,
  top: [3, 2, 0],
  left: [3, 0, 2],
  givens: [
    [0, 0, -1],
    [0, 0, 0],
    [0, 0, 0],
  ],
};

function print(...args: string[]): string {
  const file = join(scratchFolder(), 'out.pdf');
  expect(runCommand(['print', ...args, '--out', file])).toMatchObject({ status: 0, stdout: '' });
  return file;
}

function poppler(program: string, ...args: string[]): string {
  const { stdout, stderr, status } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

function pagesOf(file: string): string[] {
  return poppler('pdftotext', '-raw', file, '-').split('\f').slice(0, -1);
}

/** The lines of numbers in one of the equal columns of a page, found from where the words stand. */
function numberLines(file: string, page: number, column: number, columns: number): string {
  const boxes = poppler('pdftotext', '-bbox', '-f', `${page}`, '-l', `${page}`, file, '-');
  const pattern = /xMin="([\d.]+)" yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">(\d+)</g;
  const words = [...boxes.matchAll(pattern)]
    .map(([, x, top, bottom, text]) => ({ x: Number(x), y: (Number(top) + Number(bottom)) / 2, text }))
    .filter(({ x }) => Math.floor(((x - 35) / 525) * columns) === column)
    .sort((a, b) => (Math.abs(a.y - b.y) < 2 ? a.x - b.x : a.y - b.y));
  return `${words.map(({ y, text }, at) => `${at > 0 && y - words[at - 1].y < 2 ? ' ' : '\n'}${text}`).join('')}\n`;
}

function frameLines(puzzle: Puzzle, grid: Grid | undefined): string {
  const rows = Array.from({ length: puzzle.size }, (_, row) => [
    puzzle.left?.[row] ?? 0,
    ...(grid?.[row] ?? []),
    puzzle.right?.[row] ?? 0,
  ]);
  const lines = [puzzle.top ?? [], ...rows, puzzle.bottom ?? []].map((line) =>
    line.filter((value) => value > 0).join(' '),
  );
  return `\n${lines.filter(Boolean).join('\n')}\n`;
}

function solutionOf(puzzle: Puzzle): Grid | undefined {
  const result = solve(puzzle);
  expect(result.status).toBe('solved');
  return 'grid' in result ? result.grid : undefined;
}

test('every clue and given is printed, and the key matches the solver', () => {
  const numbers = [1, 734, 1200, 1600, 2100, 2600];
  const file = print('--number', numbers.join(), '--per-page', '4');
  expect(poppler('pdfinfo', file)).toMatch(/Pages: +3\n[\s\S]*\(A4\)/);
  for (const [at, number] of numbers.entries()) {
    const puzzle = libraryPuzzle(number);
    expect(numberLines(file, at < 4 ? 1 : 2, at % 2, 2)).toContain(frameLines(puzzle, puzzle.givens));
    expect(numberLines(file, 3, at % 2, 2)).toContain(frameLines(puzzle, solutionOf(puzzle)));
  }
});

test('a 16×16 Sudoku and a variant come out whole, as vectors with their fonts', () => {
  const givens = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, col) => ((row + col) % 5 ? ((row * 4 + (row >> 2) + col) % 16) + 1 : 0)),
  );
  const puzzles: Puzzle[] = [{ size: 16, box: [4, 4], givens }, PARKS];
  const file = print(...puzzles.map((puzzle) => JSON.stringify(puzzle)));
  for (const [at, puzzle] of puzzles.entries()) {
    expect(numberLines(file, at + 1, 0, 1)).toContain(frameLines(puzzle, puzzle.givens));
    expect(numberLines(file, 3, 0, 1)).toContain(frameLines(puzzle, solutionOf(puzzle)));
  }
  expect(poppler('pdfimages', '-list', file).trim().split('\n')).toHaveLength(2);
  expect(poppler('pdffonts', file).match(/DejaVuSans.* yes yes yes/g)).toHaveLength(2);
});

test('a class set has its title, names, rising levels and worked solutions', () => {
  const title = 'Gebäude <b>&</b> (Город) \\ Σ';
  const run = ['--size', '6', '--seed', '1', '--count', '3', '--rising', '--pupils', 'Chloé, Łukasz'];
  const file = print(...run, '--title', title, '--paper', 'letter', '--worked-first', '1');
  const pages = pagesOf(file);
  expect(poppler('pdfinfo', file)).toMatch(/\(letter\)/);
  for (const page of pages) expect(page).toContain(title);
  expect(pages[0]).toMatch(/Chloé[\s\S]*easy[\s\S]*medium[\s\S]*hard/);
  expect(pages[1]).toMatch(/Łukasz[\s\S]*easy[\s\S]*medium[\s\S]*hard/);
  expect(numberLines(file, 1, 0, 2)).not.toBe(numberLines(file, 2, 0, 2));
  expect(pages[2]).toContain('Answers');
  expect(pages[3]).toMatch(/Worked solution[\s\S]*Chloé[\s\S]*1\. /);
  expect(pages.at(-1)).toContain('Łukasz');
});

test('a puzzle with two solutions gets a note in the key, and no answer', () => {
  const twofold: Puzzle = {
    size: 4,
    top: [4, 2, 2, 1],
    bottom: [1, 2, 2, 4],
    left: [4, 2, 2, 1],
    right: [1, 2, 2, 4],
  };
  const file = print(JSON.stringify(twofold));
  expect(pagesOf(file)[1]).toContain('has more than one solution');
  expect(numberLines(file, 2, 0, 1)).toContain(frameLines(twofold, undefined));
});

test('a QR code scans from a coarse rendering, and opens its puzzle', () => {
  const scan = (...input: string[]): string | undefined => {
    const file = print(...input, '--base-url', 'https://example.org/play/', '--per-page', '6', '--no-rules');
    const area = ['-r', '200', '-f', '1', '-l', '1', '-W', '850', '-H', '800'];
    const greys = execFileSync('pdftoppm', ['-gray', ...area, file]).subarray(-850 * 800);
    const pixels = Uint8ClampedArray.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2]);
    const url = jsQR(pixels, 850, 800)?.data;
    expect(poppler('pdfinfo', '-url', file)).toContain(` ${url}\n`);
    return url;
  };
  expect(scan('--number', '734')).toBe('https://example.org/play/?puzzle=734');
  const text = new URL(scan(JSON.stringify(PARKS)) ?? '').searchParams.get('puzzle') ?? '';
  expect(parse(text).puzzles).toEqual([PARKS]);
});

test('a book of 500 stays under 300 MB', () => {
  const folder = scratchFolder();
  const [book, probe, peak] = ['book.pdf', 'probe.cjs', 'peak'].map((name) => join(folder, name));
  const record = `require('node:fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${record});`);
  const args = [
    'print',
    '--number',
    '2501-3000',
    '--per-page',
    '2',
    '--base-url',
    'https://example.org/',
    '--out',
    book,
  ];
  execFileSync(process.execPath, ['--require', probe, commandFile, ...args], { stdio: 'pipe' });
  expect(poppler('pdfinfo', book)).toMatch(/Pages: +334\n/);
  expect(Number(readFileSync(peak, 'utf8')) / 1024).toBeLessThan(300);
});

/** How far the ink stays from the left, right, top and bottom edges of a 6×9 in page, in hundredths of an inch. */
function marginsOf(file: string, page: number): number[] {
  const [width, height] = [600, 900];
  const range = ['-f', `${page}`, '-l', `${page}`];
  const greys = execFileSync('pdftoppm', ['-gray', '-r', '100', ...range, file]).subarray(-width * height);
  const margins = [width, width, height, height];
  for (const [at, grey] of greys.entries()) {
    if (grey > 200) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const [side, gap] of [x, width - 1 - x, y, height - 1 - y].entries())
      margins[side] = Math.min(margins[side], gap);
  }
  return margins;
}

test('a book above 300 pages has mirrored margins with a wide gutter, and bookmarks that lead to its chapters', () => {
  const file = print(
    '--book',
    '--number',
    '1-150,501-650',
    '--per-page',
    '1',
    '--chapters',
    'size',
    '--no-key',
  );
  expect(poppler('pdfinfo', file)).toMatch(/Pages: +308\nEncrypted: +no\nPage size: +432 x 648 pts/);
  for (const page of [1, 3, 4, 5, 6, 7, 200, 201]) {
    const [left, right, top, bottom] = marginsOf(file, page);
    const [inner, outer] = page % 2 === 1 ? [left, right] : [right, left];
    expect(inner, `page ${page}`).toBeGreaterThan(85);
    expect(Math.min(outer, top, bottom), `page ${page}`).toBeGreaterThan(48);
  }
  const outline = poppler('pdftohtml', '-xml', '-stdout', '-i', '-l', '1', file);
  expect(
    [...outline.matchAll(/<item page="(\d+)">(.*)</g)].map(([, page, title]) => `${title} ${page}`),
  ).toEqual(['Skyscrapers 1', 'Contents 3', 'How to play 4', '4×4 5', '5×5 157']);
});

test('chapters that take long enough to be shared among threads have the puzzles of one thread', () => {
  const cwd = scratchFolder();
  const puzzlesOn = (jobs) => {
    const out = `${jobs}.pdf`;
    const command = `print --book --size 7,8 --level expert --count 120 --seed 1 --jobs ${jobs} --out ${out}`;
    runCommand(command.split(' '), { cwd });
    return puzzlesInPdf(readFileSync(join(cwd, out), 'latin1'), out).trim();
  };
  const alone = puzzlesOn(1);
  expect(new Set(alone.split('\n')).size).toBe(120);
  expect(puzzlesOn(2)).toBe(alone);
});

test('a second volume from the same seed has none of the first, and a folder gets a picture of each', () => {
  const cwd = scratchFolder();
  const puzzlesOf = (out, ...more) => {
    runCommand(
      [
        'print',
        '--book',
        '--size',
        '4,5',
        '--level',
        'easy',
        '--count',
        '4',
        '--seed',
        '1',
        '--jobs',
        '1',
        '--out',
        out,
        ...more,
      ],
      { cwd },
    );
    return puzzlesInPdf(readFileSync(join(cwd, out), 'latin1'), out)
      .trim()
      .split('\n');
  };
  const both = [...puzzlesOf('one.pdf'), ...puzzlesOf('two.pdf', '--exclude', 'one.pdf')];
  expect([...new Set(both)].map((line) => JSON.parse(line).size)).toEqual([4, 4, 5, 5, 4, 4, 5, 5]);
  runCommand(['print', '--number', '1-2', '--first-number', '9', '--out', 'pictures/'], { cwd });
  expect(readdirSync(join(cwd, 'pictures'))).toEqual(['puzzle-009.svg', 'puzzle-010.svg']);
});
