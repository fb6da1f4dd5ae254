import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';

it('a bundle of `solve` alone is at most 30 kB gzipped, without the rules in prose', async () => {
  const library = fileURLToPath(new URL('../../src/index.ts', import.meta.url));
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : undefined),
    load: (id) =>
      id === 'entry'
        ? `import { solve } from ${JSON.stringify(library)}; globalThis.solve = solve;`
        : undefined,
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: 'entry' } },
  });
  const code = output.map((chunk) => chunk.code).join('');
  expect(code).toContain('unsolvable');
  expect(code).not.toContain('hides nothing');
  expect(gzipSync(code).length).toBeLessThanOrEqual(30_000);
});
