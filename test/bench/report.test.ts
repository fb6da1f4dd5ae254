import { describe, expect, it } from 'vitest';
import type { Comparison } from '../../bench/harness.ts';
import { mediansOf } from '../../bench/medians.ts';
import { pageWith } from '../../bench/page.ts';
import { tablesOf } from '../../bench/report.ts';

const run = (ours: number, theirs: number, release: number): Comparison[] => [
  {
    work: 'Solve',
    peer: 'other',
    ours: { mean: ours },
    theirs: { mean: theirs },
    release: { mean: release },
  },
];
const lastLine = (...runs: Comparison[][]): string | undefined =>
  tablesOf(mediansOf(runs)).split('\n').at(-1);

describe('the benchmark report', () => {
  it('takes the median of each time, and of the ratios within a run', () => {
    expect(lastLine(run(2, 8, 2), run(90, 270, 90), run(1, 9, 1))).toBe(
      '| Solve | 2 ms | other | 9 ms | 4× | 1× |',
    );
  });

  it('says when a peer is ahead, and when we take over a tenth longer than the release', () => {
    expect(lastLine(run(100, 99, 90))).toContain('| 0.99×, **peer ahead** | 0.9×, **slower** |');
    expect(lastLine(run(100, 100, 91))).toContain('| 1× | 0.91× |');
  });

  it('shows a ratio to a stopped peer as a bound', () => {
    const [row] = run(1, 5, 1);
    expect(lastLine([{ ...row, theirs: { mean: 5, capped: true } }])).toContain('| ≥ 5 ms | ≥ 5× |');
  });

  it('rewrites only its own section of the page, and the list of peers that are ahead', () => {
    const page = 'a\n<!-- ahead -->\n<!-- /ahead -->\nb\n<!-- small -->\nstale\n<!-- /small -->\nc';
    const behind = pageWith(page, 'small', mediansOf([run(4, 2, 4)]));
    expect(behind).toMatch(
      /^a\n.*\n- Solve: other takes 2 ms, and we take 4 ms\.\n.*\nb\n.*\n\| Work [\s\S]*\nc$/,
    );
    expect(behind).not.toContain('stale');
    expect(pageWith(behind, 'small', mediansOf([run(1, 2, 4)]))).toContain('-->\nOn no row.\n<!--');
  });
});
