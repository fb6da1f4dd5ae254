import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import { openBrowser } from '../../node/open-browser.ts';
import { LOOPBACK, serveFolder } from '../../node/server.ts';
import { wholeNumber } from '../flag-values.ts';
import { examples } from '../help.ts';
import { stdout, writeMessage, writeResults } from '../terminal.ts';

/** The browser keeps saved games by address, so the port must be the same every time. */
const DEFAULT_PORT = 7597;

async function play({ port, open }: { port: number; open: boolean }): Promise<void> {
  // The built command is flat in dist/cli, next to dist/app.
  const folder = fileURLToPath(new URL('../app', import.meta.url));
  if (!existsSync(folder)) throw new PuzzleError('the app is not built: run "npm run build"');
  const server = await serveFolder(folder, port);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  writeResults(`${address}\n`);
  writeMessage('Open this address to play. Ctrl-C stops the server.');
  if (open && stdout.isTerminal) openBrowser(address);
}

export function addCommand(program: Command): void {
  program
    .command('play')
    .summary('play in the browser')
    .description('Serve the app on this computer only, print its address and open it in the browser.')
    .option(
      '--port <number>',
      'the port to listen on; 0 for any free one',
      wholeNumber(0, 65535),
      DEFAULT_PORT,
    )
    .option('--no-open', 'only print the address')
    .addHelpText(
      'after',
      examples([
        ['play', 'Open the game'],
        ['play --port 8080 --no-open', 'Serve it on another port'],
      ]),
    )
    .action(play);
}
