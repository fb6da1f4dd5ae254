import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveFolder } from '../../src/node/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
mkdirSync(join(folder, 'app/assets'), { recursive: true });
writeFileSync(join(folder, 'app/index.html'), '<h1>Game</h1>');
writeFileSync(join(folder, 'app/assets/main.js'), 'play()');
writeFileSync(join(folder, 'app/.hidden'), 'not for the app');
writeFileSync(join(folder, 'outside.txt'), 'not for the app');
symlinkSync(join(folder, 'outside.txt'), join(folder, 'app/link.txt'));

const server = await serveFolder(join(folder, 'app'), 0);
const { address, port } = server.address();

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
function ask(path, method = 'GET') {
  return new Promise((resolve, reject) => {
    request({ host: address, port, path, method, agent: false }, async (response) => {
      resolve([response.statusCode, response.headers['content-type'], await text(response)]);
    })
      .on('error', reject)
      .end();
  });
}

test('it listens on loopback and gives out the files with their types', async () => {
  expect(address).toBe('127.0.0.1');
  expect(await ask('/?puzzle=734')).toEqual([200, 'text/html; charset=utf-8', '<h1>Game</h1>']);
  expect(await ask('/assets/main.js')).toEqual([200, 'text/javascript; charset=utf-8', 'play()']);
  expect(await ask('/', 'HEAD')).toEqual([200, 'text/html; charset=utf-8', '']);
  expect((await ask('/', 'POST'))[0]).toBe(405);
});

test.for(['/../outside.txt', '/%2e%2e/outside.txt', '/link.txt', '/.hidden', '/assets', '/assets/', '/%'])(
  '%s is not found',
  async (path) => expect((await ask(path))[0]).toBe(404),
);

test('a link that holds a large puzzle still opens the game', async () => {
  expect((await ask(`/?puzzle=${'%2C1'.repeat(10_000)}`))[0]).toBe(200);
});

test('a taken port is named, with the way out', async () => {
  await expect(serveFolder(folder, port)).rejects.toThrow(`port ${port} is already in use: choose another`);
});
