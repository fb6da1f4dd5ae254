// One run of one suite, which sends its rows to main.ts.
import type { Suite } from './harness.ts';

// Reading extra certificates would slow every start of Node that a suite times.
delete process.env.NODE_EXTRA_CA_CERTS;

const { suite }: { suite: Suite } = await import(`./suites/${process.argv[2]}.ts`);
const rows = [];
for await (const row of suite()) rows.push(row);
process.send?.(rows, () => process.disconnect());
