// Each folder here holds what one release declared, accepted and wrote. Nothing in them is ever edited.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const releases = readdirSync(import.meta.dirname)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => {
    const file = (name: string) => join(import.meta.dirname, version, name);
    return {
      version,
      file,
      filesEnding: (end: string) =>
        readdirSync(file('.'))
          .filter((name) => name.endsWith(end))
          .map(file),
      json: (name: string) => JSON.parse(readFileSync(file(name), 'utf8')),
    };
  });
