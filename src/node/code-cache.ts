// Compiling takes longer than all else in a short run, so the build saves V8's compiled form of the code that
// such a run needs. It suits only the Node that made it; any other compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Module } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

/**
 * Loads a CommonJS file, which must not use `import()`, so that `require` finds it ready.
 * Returns a function that saves all of it that has been compiled by then.
 */
export function preload(file: string): () => void {
  const cacheFile = `${file}.${process.version}-${process.platform}-${process.arch}.cache`;
  const script = new Script(Module.wrap(readFileSync(file, 'utf8')), {
    filename: file,
    cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
  });
  const require = Module.createRequire(file);
  const module = new Module(file);
  require.cache[file] = module;
  script.runInThisContext()(module.exports, require, module, file, dirname(file));
  module.loaded = true;
  return () => writeFileSync(cacheFile, script.createCachedData());
}
