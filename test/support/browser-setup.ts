import type { TestProject } from 'vitest/node';
import { serveBuiltApp } from './built-app.ts';
import { ensureChromium } from './chromium.ts';

declare module 'vitest' {
  interface ProvidedContext {
    appUrl: string;
  }
}

/** Runs once before the browser tests. */
export default async function setup(project: TestProject) {
  ensureChromium();
  const { url, close } = await serveBuiltApp();
  project.provide('appUrl', url);
  return close;
}
