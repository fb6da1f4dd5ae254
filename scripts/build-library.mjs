// dist/lib: a module for each source file, and declarations for just those that the entry points' types lead to.
// The compiler by itself would declare every file, and so demand that the inner catalogues export all their types.
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { buildPdfLibraries, PDF_LIBRARIES, VENDOR_FOLDER } from './build-pdf-libraries.mjs';
import { root } from './setup/process.mjs';

const { config } = ts.readConfigFile(join(root, 'tsconfig.lib.json'), ts.sys.readFile);
const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, root);

function writeModule(file, text) {
  const vendor = relative(dirname(file), VENDOR_FOLDER).replaceAll(sep, '/');
  const bundled = new RegExp(`from (['"])(${PDF_LIBRARIES.join('|')})\\1`, 'g');
  ts.sys.writeFile(file, text.replace(bundled, `from '${vendor}/$2.js'`));
}

await buildPdfLibraries();

const modules = ts.createProgram(fileNames, { ...options, declaration: false });
const faults = [
  ...errors,
  ...ts.getPreEmitDiagnostics(modules),
  ...modules.emit(undefined, writeModule).diagnostics,
];

const types = ts.createProgram(fileNames, { ...options, emitDeclarationOnly: true }, undefined, modules);
const reached = new Set(fileNames.map((file) => resolve(file)));
for (const file of reached) {
  const write = (name, text) => {
    ts.sys.writeFile(name, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith('.')) reached.add(resolve(dirname(file), fileName));
    }
  };
  faults.push(...types.emit(types.getSourceFile(file), write).diagnostics);
}

if (faults.length > 0) {
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => root, getNewLine: () => '\n' };
  console.error(ts.formatDiagnostics(faults, host));
  process.exit(1);
}
