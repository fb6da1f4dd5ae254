// Compiling takes longer than all else in a short run, so the build saves V8's compiled form of the code that
// such a run needs. It suits only the Node that made it; any other compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Module } from 'node:module';
import { basename, dirname } from 'node:path';
import { Script } from 'node:vm';

const OPENING = Buffer.from('(function (exports, require, module, __filename, __dirname) {');
const CLOSING = Buffer.from('\n})');
const END_OF_SOURCE = Buffer.of(0);

/** V8 checks only the source's length. So the cache starts with the source, which is quicker to compare than to hash. */
function compiledFormOf(source: Buffer, cacheFile: string): Buffer | undefined {
  if (!existsSync(cacheFile)) return undefined;
  const cache = readFileSync(cacheFile);
  const isOfSource =
    cache[source.length] === END_OF_SOURCE[0] && source.equals(cache.subarray(0, source.length));
  return isOfSource ? cache.subarray(source.length + 1) : undefined;
}

/**
 * Loads a CommonJS file, which must not use `import()`, so that `require` finds it ready.
 * Returns a function that saves all of it that has been compiled by then.
 */
export function preload(file: string): () => void {
  const cacheFile = `${file}.${process.version}-${process.platform}-${process.arch}.cache`;
  const source = readFileSync(file);
  // Joined as bytes, since a second copy on the heap would set off a collection.
  const script = new Script(Buffer.concat([OPENING, source, CLOSING]).toString(), {
    // The name is saved with the code, so it must not tell where the package was built.
    filename: basename(file),
    cachedData: compiledFormOf(source, cacheFile),
  });
  const require = Module.createRequire(file);
  const module = new Module(file);
  require.cache[file] = module;
  script.runInThisContext()(module.exports, require, module, file, dirname(file));
  module.loaded = true;
  return () => writeFileSync(cacheFile, Buffer.concat([source, END_OF_SOURCE, script.createCachedData()]));
}
