// Writes results into docs/benchmarks.md, between `<!-- NAME -->` and `<!-- /NAME -->`.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { isComparison, type Result } from './medians.ts';
import { plotTimes, type Sample } from './plot.ts';
import { PEER_AHEAD, tablesOf } from './report.ts';

const PAGE = new URL('../docs/benchmarks.md', import.meta.url);
const PLOT = new URL('../docs/images/scaling.svg', import.meta.url);

function withSection(page: string, name: string, text: string): string {
  const section = new RegExp(`<!-- ${name} -->.*<!-- /${name} -->`, 's');
  return page.replace(section, () => `<!-- ${name} -->\n${text}\n<!-- /${name} -->`);
}

/** Read from the page's own tables, so that it also covers the suites that were not run this time. */
function peersAhead(page: string): string {
  let titles: string[] = [];
  const items = page.split('\n').flatMap((line) => {
    const cells = line.split('|').map((cell) => cell.trim());
    if (cells[1] === 'Work') titles = cells;
    if (!line.startsWith('|') || !line.includes(PEER_AHEAD)) return [];
    const [work, ours, peer, theirs] = ['Work', 'Mean', 'Peer', 'Its mean'].map(
      (title) => cells[titles.indexOf(title)],
    );
    return `- ${work}: ${peer} takes ${theirs}, and we take ${ours}.`;
  });
  return items.join('\n') || 'On no row.';
}

export function pageWith(page: string, suite: string, results: readonly Result[]): string {
  const filled = withSection(page, suite, tablesOf(results));
  return withSection(filled, 'ahead', peersAhead(filled));
}

function samplesOf(results: readonly Result[]): Sample[] {
  return results.filter(isComparison).flatMap(({ work, ours, peer, theirs }, at, rows) => {
    const size = Number(/(\d+)×/.exec(work)?.[1]);
    return [
      ...(rows[at - 1]?.work === work ? [] : [{ solver: 'skyscrapers', size, ...ours }]),
      ...(peer && theirs ? [{ solver: peer, size, ...theirs }] : []),
    ];
  });
}

export function writeResults(suite: string, results: readonly Result[]): void {
  const machine = `Measured on ${availableParallelism()} cores of an ${cpus()[0].model}, with ${type()} and Node ${process.versions.node}.`;
  writeFileSync(PAGE, withSection(pageWith(readFileSync(PAGE, 'utf8'), suite, results), 'machine', machine));
  if (suite === 'scaling') writeFileSync(PLOT, plotTimes(samplesOf(results)));
}
