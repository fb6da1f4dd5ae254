// `npm start -- <command>`: builds what the command needs, then becomes the command.
import { ensureBuiltOrExit } from './setup/targets.mjs';

if (process.argv.length === 2) process.argv.push('play');
await ensureBuiltOrExit(process.argv[2] === 'play' ? ['cli', 'app'] : ['cli']);

// npm runs scripts in the package's folder, but the user's paths start where they typed them.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import('../dist/cli/main.cjs');
