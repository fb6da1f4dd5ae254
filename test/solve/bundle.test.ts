import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundleOf } from '../support/bundle.ts';

it('a bundle of `solve` alone is at most 30 kB gzipped, without the rules in prose', async () => {
  const code = await bundleOf('solve', 'index.ts');
  expect(code).toContain('unsolvable');
  expect(code).not.toContain('hides nothing');
  expect(gzipSync(code).length).toBeLessThanOrEqual(30_000);
});
