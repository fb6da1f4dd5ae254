// src/rules/list.json names the rules. For each kind of part that a rule may have, this writes the list of the
// parts that exist into the layer that uses them. One list of whole rules would bring every rule's pictures
// and sentences into a bundle that only solves.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './setup/process.mjs';

/** For each folder of src/ that gets a `rules.generated.ts`: where a rule's part for it is. */
const PARTS = {
  model: (rule) => `rules/${rule}/model.ts`,
  print: (rule) => `rules/${rule}/print.ts`,
  web: (rule) => `rules/${rule}/web.ts`,
  formats: (rule) => `rules/${rule}/formats.ts`,
  render: (rule) => `rules/${rule}/render.ts`,
  data: (rule) => `rules/${rule}/data.ts`,
  explain: (rule) => `rules/${rule}/explain.ts`,
  'generate/offers': (rule) => `rules/${rule}/generate/offer.ts`,
  generate: (rule) => `rules/${rule}/generate/maker.ts`,
  'explain/line': (rule) => `rules/${rule}/explain/flaws.ts`,
};

const rules = JSON.parse(readFileSync(join(root, 'src/rules/list.json'), 'utf8'));

function listFor(folder, partOf) {
  const present = rules.filter((rule) => existsSync(join(root, 'src', partOf(rule))));
  const pathOf = (rule) => posix.relative(folder, partOf(rule)).replace(/^(?!\.)/, './');
  return [
    ...present.map((rule) => `import ${rule} from '${pathOf(rule)}';`),
    `export const RULE_PARTS = { ${present.join(', ')} };`,
    '',
  ].join('\n');
}

for (const [folder, partOf] of Object.entries(PARTS)) {
  writeFileSync(join(root, 'src', folder, 'rules.generated.ts'), listFor(folder, partOf));
}
