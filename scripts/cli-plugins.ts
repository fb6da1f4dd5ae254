// What the command's bundle does to start sooner.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/**
 * Two of commander's imports take a fifth of a short run. `node:child_process` is for a kind of command that
 * we do not have, and importing `node:process` makes Node set up all three standard streams.
 */
export const lighterCommander: Plugin = {
  name: 'lighter-commander',
  transform: {
    filter: { id: /node_modules\/commander\// },
    handler: (code) =>
      code
        .replace("require('node:process')", 'globalThis.process')
        .replace(/require\('node:child_process'\)/, '{ spawn: (...args) => $&.spawn(...args) }'),
  },
};

const ITSELF = '?itself';
const APART = /^\.\/apart-[\w-]+\.cjs$/;

/** Gives the module a chunk of its own, and returns the code that loads it. Unlike `import()`, that is synchronous. */
function apart(context: Rolldown.PluginContext, id: string): string {
  const fileName = `apart-${relative('src', id)
    .replace(/\.ts.*/, '')
    .replace(/\W/g, '-')}.cjs`;
  context.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'allow-extension' });
  return `require('./${fileName}')`;
}

/**
 * Loads each translation when it is first asked for, and each of the `seldomCalled` modules when it is first
 * called. One that exports more than functions is left as it is.
 */
export function onDemand(seldomCalled: RegExp[]): Plugin {
  return {
    name: 'on-demand',
    enforce: 'pre',
    resolveId: { filter: { id: APART }, handler: (id) => ({ id, external: true }) },
    load: {
      filter: { id: [...seldomCalled, /\.linked\.generated\.ts$/] },
      handler(file) {
        const source = readFileSync(file, 'utf8');
        if (seldomCalled.some((pattern) => pattern.test(file))) {
          if (/^export (?!function|interface|type)/m.test(source)) return undefined;
          const module = apart(this, file + ITSELF);
          const names = Array.from(source.matchAll(/^export function\*? (\w+)/gm), ([, name]) => name);
          return names
            .map((name) => `export const ${name} = (...args) => ${module}.${name}(...args);`)
            .join('\n');
        }
        const getters = Array.from(
          source.matchAll(/^import (\w+) from '(.*)';/gm),
          ([, code, path]) => `get ${code}() { return ${apart(this, join(dirname(file), path))}.default; }`,
        );
        return `export default { ${getters.join(', ')} };`;
      },
    },
  };
}

/** The minifier escapes all text but that of raw templates, and one wide character doubles the source in memory. */
export const narrowRawText: Plugin = {
  name: 'narrow-raw-text',
  transform: {
    filter: { code: 'String.raw' },
    handler: (code) =>
      code.replace(/String\.raw`(?:(?!\$\{)[^`])*`/g, (template) =>
        template.replace(/(?<!\\)\P{ASCII}+/gu, (text) => `\${'${text}'}`),
      ),
  },
};

/** The core would otherwise start by finding and compiling the bundler's few helpers, and by loading `node:os`. */
export const selfContainedCore: Plugin = {
  name: 'self-contained-core',
  transform: {
    filter: { code: 'node:os' },
    handler: (code) =>
      code.replace(
        /import \{ (availableParallelism) \} from ['"]node:os['"];/,
        "const $1 = () => require('node:os').$1();",
      ),
  },
  generateBundle(_, { 'core.cjs': core, ...others }) {
    if (core.type !== 'chunk') return;
    core.code = core.code.replace(/require\("\.\/(rolldown-runtime-[^"]+)"\)/, (call, file: string) => {
      const helpers = others[file];
      return helpers.type === 'chunk' ? `(function(exports){${helpers.code};return exports})({})` : call;
    });
  },
};
