// Compiles each src/**/assembly/index.ts to WebAssembly, and writes it as text to binary.generated.ts beside
// the assembly folder. As a module it loads synchronously and bundles for any platform. The text is hexadecimal,
// which gzips a sixth smaller than base64.
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import asc from 'assemblyscript/asc';
import { root } from './setup/process.mjs';

// The kernels allocate nothing, so they need no run-time support.
// Warning 112 is about passing vectors to JavaScript, which none of them does.
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--use',
  'abort=',
  '--noAssert',
  '--disableWarning',
  '112',
];

async function compile(entry) {
  let binary;
  const { error } = await asc.main([entry, '--baseDir', root, '--outFile', 'kernel.wasm', ...FLAGS], {
    stderr: process.stderr,
    writeFile(_, contents) {
      binary = contents;
    },
  });
  if (error) throw error;
  return Buffer.from(binary).toString('hex');
}

for (const file of readdirSync(join(root, 'src'), { recursive: true })) {
  if (!file.endsWith(join('assembly', 'index.ts'))) continue;
  const entry = join('src', file);
  const source = `export const BINARY: string = '${await compile(entry)}';\n`;
  writeFileSync(join(root, dirname(dirname(entry)), 'binary.generated.ts'), source);
}
