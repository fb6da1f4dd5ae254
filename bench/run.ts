// One run of one suite, which sends its rows to main.ts.
import type { Suite } from './harness.ts';

const { suite }: { suite: Suite } = await import(`./suites/${process.argv[2]}.ts`);
const rows = [];
for await (const row of suite()) rows.push(row);
process.send?.(rows, () => process.disconnect());
