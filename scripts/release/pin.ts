// `npx tsx scripts/release/pin.ts FOLDER`: records what the release that is built in FOLDER promises to programs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rollUp } from './declarations.ts';
import { commandsOf, flagsOf } from './flags.ts';

const release = resolve(process.argv[2] ?? '.');
const manifest = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const folder = join(import.meta.dirname, '../../test/release', manifest.version);
mkdirSync(folder, { recursive: true });

for (const [entry, { types }] of Object.entries<{ types?: string }>(manifest.exports)) {
  const name = entry.replace('.', manifest.name).replaceAll('/', '-');
  if (types) writeFileSync(join(folder, `${name}.d.ts`), rollUp(join(release, types)));
}

const commandFile = join(release, manifest.bin.skyscrapers);
const flags = commandsOf(commandFile).map((command) => [command, flagsOf(commandFile, command)]);
writeFileSync(join(folder, 'flags.json'), `${JSON.stringify(Object.fromEntries(flags), null, 1)}\n`);
