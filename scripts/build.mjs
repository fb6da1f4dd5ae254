// node scripts/build.mjs [kernel] [lib] [cli] [app]: installs and builds what is out of date; all by default.
import { ensureBuiltOrExit, TARGET_NAMES } from './setup/targets.mjs';

const names = process.argv.slice(2);
await ensureBuiltOrExit(names.length > 0 ? names : TARGET_NAMES);
