// Firefox and WebKit as Debian ships them. Playwright drives only its own builds of those, and Debian has no
// geckodriver, so this speaks the few WebDriver commands that we need: to WebKit's driver over HTTP, and to Firefox
// over its own socket, Marionette.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and awaits what it returns. */
  run<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  /** Real input from the mouse or the keyboard, as WebDriver's actions. */
  act(source: object): Promise<unknown>;
  /** Where it saves files, if it does so without asking. */
  downloads?: string;
}

export const PATIENCE = { timeout: 60_000, interval: 100 };
const WINDOW = { width: 1280, height: 900 };

const scriptOf = (work, args) => ({ script: `return (${work})(...arguments)`, args });

/** Starts a program with an empty home, and ends it and its children with the test. */
function start(program: string, argsIn: (home: string) => string[], env: object = {}): string {
  const home = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  const child = spawn(program, argsIn(home), {
    env: { ...process.env, HOME: home, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return home;
}

/** Each message is its length in bytes, a colon and JSON. One command is under way at a time. */
async function marionette(port: number) {
  const socket = connect(port, '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = held.indexOf(':') + 1;
      const end = start + Number.parseInt(held.toString('latin1', 0, start), 10);
      if (held.length >= end) {
        const message = JSON.parse(held.toString('utf8', start, end));
        held = held.subarray(end);
        return message;
      }
      const { value, done } = await chunks.next();
      if (done) throw new Error('Firefox has gone');
      held = Buffer.concat([held, value]);
    }
  }
  await receive();
  return async (command: string, parameters: object = {}) => {
    const text = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
}

export async function firefox(): Promise<Driver> {
  const home = start(process.env.FIREFOX ?? 'firefox-esr', (profile) => {
    const preferences = {
      'marionette.port': 0,
      // The app is on a loopback address, and Firefox has no business with any other host.
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'browser.download.folderList': 2,
      'browser.download.dir': profile,
      'pdfjs.disabled': true,
    };
    const lines = Object.entries(preferences).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    return ['--headless', '--marionette', '--no-remote', '--profile', profile];
  });
  const portFile = join(home, 'MarionetteActivePort');
  const port = await vi.waitUntil(
    () => existsSync(portFile) && Number(readFileSync(portFile, 'utf8')),
    PATIENCE,
  );
  const send = await marionette(port);
  await send('NewSession');
  await send('SetWindowRect', WINDOW);
  return {
    open: (url) => send('Navigate', { url }),
    reload: () => send('Refresh'),
    run: (work, ...args) => send('ExecuteScript', scriptOf(work, args)),
    act: (source) => send('PerformActions', { actions: [source] }),
    downloads: home,
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  // It needs a display, but neither a graphics card nor a screen reader's bus.
  const env = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  start('xvfb-run', () => ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`], env);
  async function post(path: string, body: object = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), PATIENCE);
  const { sessionId } = await post('session', { capabilities: {} });
  const send = (path: string, body?: object) => post(`session/${sessionId}/${path}`, body);
  return {
    open: (url) => send('url', { url }),
    reload: () => send('refresh'),
    run: (work, ...args) => send('execute/sync', scriptOf(work, args)),
    act: (source) => send('actions', { actions: [source] }),
  };
}
