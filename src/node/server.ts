// Serves a folder on loopback. A request is looked up in a list of the folder's files and never becomes a
// path, so no address can reach anything else.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { PuzzleError } from '../data/errors.ts';

export const LOOPBACK = '127.0.0.1';

/** A link can hold a whole puzzle, and a 32×32 frame passes Node's own limit. */
const MAX_HEADER_BYTES = 256 * 1024;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** Pairs of address and path. Links and hidden files are left out. */
function listFiles(folder: string, address: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    if (entry.name.startsWith('.')) return [];
    const [path, below] = [join(folder, entry.name), address + encodeURI(entry.name)];
    if (entry.isDirectory()) return listFiles(path, `${below}/`);
    return entry.isFile() ? [[below, path]] : [];
  });
}

async function respond(
  files: Map<string, string>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const [address] = (request.url ?? '/').split('?');
  const path = files.get(address === '/' ? '/index.html' : address);
  const body = path && (await readFile(path).catch(() => undefined));
  if (!body) {
    response.writeHead(404, { 'Content-Type': CONTENT_TYPES['.txt'] }).end('Not found\n');
    return;
  }
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
    'Content-Length': body.length,
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

function listenFailure(error: NodeJS.ErrnoException, port: number): PuzzleError {
  const causes: Record<string, string> = {
    EADDRINUSE: 'is already in use',
    EACCES: 'needs privileges that you do not have',
  };
  const cause = causes[error.code ?? ''] ?? `cannot be opened (${error.message})`;
  return new PuzzleError(`port ${port} ${cause}: choose another with --port, or --port 0 for any free one`);
}

/** Resolves once the server is listening. Port 0 is any free one. */
export function serveFolder(folder: string, port: number): Promise<Server> {
  const files = new Map(listFiles(folder, '/'));
  const server = createServer(
    { maxHeaderSize: MAX_HEADER_BYTES },
    (request, response) => void respond(files, request, response),
  );
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(listenFailure(error, port)));
    server.listen(port, LOOPBACK, () => resolve(server));
  });
}
