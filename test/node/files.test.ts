import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFileAtomically } from '../../src/node/files.ts';
import { scratchFolder } from '../support/command.ts';

test('a file is replaced through its link, keeps its permissions, and nothing else is left', () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'sheet.pdf'), join(folder, 'link.pdf')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  writeFileAtomically(link, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(['link.pdf', 'sheet.pdf']);
});

test('a failed write leaves the old file and names the cause', () => {
  const folder = scratchFolder();
  const file = join(folder, 'sheet.pdf');
  writeFileSync(file, 'old');
  expect(() => writeFileAtomically(file, { not: 'writable' })).toThrow(`cannot write ${file}`);
  expect(readFileSync(file, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['sheet.pdf']);
  expect(() => writeFileAtomically(join(folder, 'no/sheet.pdf'), '')).toThrow('no such file or folder');
  expect(() => writeFileAtomically(folder, '')).toThrow('it is a folder');
});
