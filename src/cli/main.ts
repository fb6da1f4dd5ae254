#!/usr/bin/env node
import { join } from 'node:path';
import { preload } from '../node/code-cache.ts';

// vite.cli.config.ts makes this chunk, and the build runs the command once to save its cache.
const saveCache = preload(join(import.meta.dirname, 'core.cjs'));
if (process.env.SKYSCRAPERS_SAVE_CODE_CACHE) process.on('exit', saveCache);

void import('./program.ts').then(({ runProgram }) => runProgram(process.argv.slice(2)));
