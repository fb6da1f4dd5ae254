// dist/lib: a module for each source file, and declarations for just those that the entry points' types lead to.
// The compiler by itself would declare every file, and so demand that the inner catalogues export all their types.
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { root } from './setup/process.mjs';

const { config } = ts.readConfigFile(join(root, 'tsconfig.lib.json'), ts.sys.readFile);
const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, root);

const modules = ts.createProgram(fileNames, { ...options, declaration: false });
const faults = [...errors, ...ts.getPreEmitDiagnostics(modules), ...modules.emit().diagnostics];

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
