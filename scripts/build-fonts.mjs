// dist/app/fonts: the fonts that pages are printed in, with their licences. The packages that they come from hold
// ten times as much. The app, the command and the library all read this one copy.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './setup/process.mjs';

const DEJAVU = 'dejavu-fonts-ttf';
const OUTFIT = '@expo-google-fonts/outfit';
const BIZ = '@expo-google-fonts/biz-udpgothic';

const WHOLE = {
  'DejaVuSans.ttf': `${DEJAVU}/ttf/DejaVuSans.ttf`,
  'DejaVuSans-Bold.ttf': `${DEJAVU}/ttf/DejaVuSans-Bold.ttf`,
  'DejaVuSans-LICENSE.txt': `${DEJAVU}/LICENSE`,
  'Outfit.ttf': `${OUTFIT}/400Regular/Outfit_400Regular.ttf`,
  'Outfit-Bold.ttf': `${OUTFIT}/600SemiBold/Outfit_600SemiBold.ttf`,
  'Outfit-LICENSE.txt': `${OUTFIT}/LICENSE_FONT`,
  'BIZUDPGothic-LICENSE.txt': `${BIZ}/LICENSE_FONT`,
};

const JAPANESE = [
  { name: 'BIZUDPGothic.ttf', path: `${BIZ}/400Regular/BIZUDPGothic_400Regular.ttf`, hasRareKanji: true },
  { name: 'BIZUDPGothic-Bold.ttf', path: `${BIZ}/700Bold/BIZUDPGothic_700Bold.ttf`, hasRareKanji: false },
];

/** The second level of JIS X 0208, in Shift JIS. It takes a megabyte in each weight. */
const RARE_KANJI = { first: 0x989f, last: 0xeaa4 };

/** The four kanji of the 2010 list for general use that came too late for Shift JIS, and marks that it maps otherwise. */
const BEYOND_SHIFT_JIS = '𠮟塡剝頰〜ゔ';

/** Kana, punctuation, both levels of JIS X 0208, and the forms that names add to them, such as 髙 and 﨑. */
function shiftJisCharacters(hasRareKanji) {
  const decoder = new TextDecoder('shift_jis');
  let text = '';
  for (let lead = 0x81; lead <= 0xfc; lead++) {
    for (let trail = 0x40; trail <= 0xfc; trail++) {
      const code = 256 * lead + trail;
      if (hasRareKanji || code < RARE_KANJI.first || code > RARE_KANJI.last)
        text += decoder.decode(Uint8Array.of(lead, trail));
    }
  }
  return text;
}

function japaneseSentences() {
  const folder = join(root, 'src/language/ja');
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return files.flatMap((file) => (file.endsWith('.ts') ? readFileSync(join(folder, file), 'utf8') : []));
}

const read = (path) => readFileSync(join(root, 'node_modules', path));
const out = join(root, 'dist/app/fonts');
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

for (const [name, path] of Object.entries(WHOLE)) writeFileSync(join(out, name), read(path));

for (const { name, path, hasRareKanji } of JAPANESE) {
  const characters = [shiftJisCharacters(hasRareKanji), BEYOND_SHIFT_JIS, ...japaneseSentences()].join('');
  const options = { noHinting: true, keepFeatures: ['ccmp', 'kern'], dropTables: ['vhea', 'vmtx'] };
  writeFileSync(join(out, name), await subsetFont(read(path), characters, options));
}
