import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runNpm, say } from './process.mjs';

function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

export function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version;
  });
}

export function install() {
  say('installing dependencies');
  // The flags of an outer npm command, such as `npm pack --dry-run`, are inherited unless they are undone.
  const undo = ['--include=dev', '--no-dry-run', '--no-global', '--no-json', '--loglevel=error'];
  runNpm('install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...undo);
}
