import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const ADVICE =
  'The browser tests need Chromium. Install it (Debian: `sudo apt-get install chromium`; macOS: ' +
  '`brew install --cask chromium`; anywhere: `npx playwright-core install chromium`), or set CHROMIUM to its path.';

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM;
  if (!chosen) {
    const places = [...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()];
    return places.find((path) => path && existsSync(path));
  }
  const path = existsSync(chosen) ? chosen : onPath(chosen);
  if (!path) throw new Error(`CHROMIUM is "${chosen}", but there is no such program. ${ADVICE}`);
  return path;
}

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], env, timeout: 600_000 });
}

/** Chromium's path. If there is none, installs Debian's when run as root, else Playwright's own build. */
export function ensureChromium(): string {
  if (!findChromium() && process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  }
  if (!findChromium()) {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
  const path = findChromium();
  if (!path) throw new Error(ADVICE);
  return path;
}

const DISABLED_FEATURES = [
  // Chromium builds these for every window, even a headless one, which doubles the cost of a short test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton',
  'PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  // Our list replaces Playwright's, so it repeats what keeps the browser steady and off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch',
].join();

/** WebGL is drawn in software, or with `webgl: false` is not there at all. */
export function launchChromium({ webgl = true } = {}): Promise<Browser> {
  const graphics = webgl
    ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing']
    : ['--disable-3d-apis'];
  return chromium.launch({
    executablePath: ensureChromium(),
    args: ['--disable-quic', `--disable-features=${DISABLED_FEATURES}`, ...graphics],
  });
}
