// src/language/list.json names the languages. This writes the lists that join their folders to the rest: for each
// area its translations, and in each language what its rules bring. A draft may still lack whole areas.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './setup/process.mjs';

const inLanguage = (path) => join(root, 'src/language', path);
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const languages = readJson('src/language/list.json');
const rules = readJson('src/rules/list.json');

function write(path, lines) {
  mkdirSync(dirname(inLanguage(path)), { recursive: true });
  writeFileSync(inLanguage(`${path}.generated.ts`), `${lines.join('\n')}\n`);
}

/** The names of a folder's own source files, without their ending. */
function modulesIn(folder) {
  const files = existsSync(inLanguage(folder)) ? readdirSync(inLanguage(folder)) : [];
  return files.flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
}

function listTranslations(area) {
  const codes = Object.keys(languages).filter(
    (code) => code !== 'en' && (!languages[code].isDraft || existsSync(inLanguage(`${code}/${area}.ts`))),
  );
  const pathOf = (code) => `'${area.replace(/[^/]+/g, '..')}/${code}/${area}.ts'`;
  write(`areas/${area}.linked`, [
    ...codes.map((code) => `import ${code} from ${pathOf(code)};`),
    `export default { ${codes.join(', ')} };`,
  ]);
  write(`areas/${area}.fetched`, [
    `export default { ${codes.map((code) => `${code}: () => import(${pathOf(code)})`).join(', ')} };`,
  ]);
}

function listRuleParts(code) {
  const partsOf = (rule) => modulesIn(`${code}/rules/${rule}`);
  const isPart = (rule, part) =>
    partsOf(rule).includes(part) &&
    /^export default/m.test(readFileSync(inLanguage(`${code}/rules/${rule}/${part}.ts`), 'utf8'));
  for (const part of new Set(rules.flatMap(partsOf))) {
    const present = rules.filter((rule) => isPart(rule, part));
    if (present.length === 0) continue;
    write(`${code}/rules/${part}`, [
      ...present.map((rule) => `import ${rule} from './${rule}/${part}.ts';`),
      `export const RULE_PARTS = { ${present.join(', ')} };`,
    ]);
  }
}

for (const file of readdirSync(inLanguage('.'), { recursive: true })) {
  if (file.endsWith('.generated.ts')) rmSync(inLanguage(file));
}
const names = Object.entries(languages).map(([code, { name }]) => [code, name]);
write('list', [
  '/** Each language by its code, with the name that it has for itself. */',
  `export const LANGUAGES = ${JSON.stringify(Object.fromEntries(names))};`,
]);
for (const area of modulesIn('areas')) listTranslations(area);
for (const area of modulesIn('areas/app')) listTranslations(`app/${area}`);
for (const code of Object.keys(languages)) listRuleParts(code);
