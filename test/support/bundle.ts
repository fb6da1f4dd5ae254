import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** The minified code of a program that imports this one name from a file of `src/`. */
export async function bundleOf(name: string, file: string): Promise<string> {
  const library = fileURLToPath(new URL(`../../src/${file}`, import.meta.url));
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : undefined),
    load: (id) =>
      id === 'entry'
        ? `import { ${name} } from ${JSON.stringify(library)}; globalThis.kept = ${name};`
        : undefined,
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: 'entry' } },
  });
  return output.map((chunk) => chunk.code).join('');
}
