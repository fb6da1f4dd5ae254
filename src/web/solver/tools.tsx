import './panels/panels.css';
import type { FunctionComponent, JSX } from 'preact';
import { findingsWords } from '../../language/areas/app/findings.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Completion } from './completion.tsx';
import { AnalysisPanel } from './panels/analysis.tsx';
import { CandidatesPanel } from './panels/candidates.tsx';
import { HintPanel } from './panels/hint.tsx';
import { SolutionPanel } from './panels/solution.tsx';
import { StepsPanel } from './panels/steps.tsx';
import type { Bench, Tool } from './state/bench.ts';
import type { Standing } from './state/standing.ts';
import { useVerdict } from './use-verdict.ts';
import { VerdictNotices } from './verdict.tsx';
import type { ToolProps } from './view.ts';

const PANELS: Record<Tool, FunctionComponent<ToolProps>> = {
  hint: HintPanel,
  steps: StepsPanel,
  solution: SolutionPanel,
  candidates: CandidatesPanel,
  analysis: AnalysisPanel,
};

function Guide(): JSX.Element {
  return (
    <dl class="solver-guide">
      {Object.values(local(findingsWords).tools).map(({ label, purpose }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{purpose}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Tools({ bench, standing }: { bench: Bench; standing: Standing }): JSX.Element {
  const verdict = useVerdict(bench, standing);
  // Whoever has no solution wants to know why, and should not have to ask.
  const open = bench.tool.value ?? (verdict.check.result?.status === 'unsolvable' ? 'analysis' : undefined);
  const isFinished = bench.contents.value.faults.length === 0;
  const Panel = isFinished && open && PANELS[open];
  return (
    <section class="card stack solver-tools" aria-label={local(findingsWords).name}>
      <div class="solver-tabs">
        {(Object.keys(PANELS) as Tool[]).map((tool) => (
          <Button
            key={tool}
            aria-pressed={isFinished && open === tool}
            disabled={!isFinished}
            onClick={() => bench.toggle(tool)}
          >
            {local(findingsWords).tools[tool].label}
          </Button>
        ))}
      </div>
      <div role="status" aria-atomic="false" class="stack">
        <VerdictNotices bench={bench} standing={standing} verdict={verdict} />
        {Panel && (
          <div class="stack solver-panel">
            <Panel bench={bench} verdict={verdict} />
          </div>
        )}
      </div>
      <Completion
        bench={bench}
        isOffered={isFinished && !Panel && verdict.check.result?.status === 'multiple'}
      />
      {!Panel && <Guide />}
    </section>
  );
}
