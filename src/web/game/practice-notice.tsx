import type { JSX } from 'preact';
import { stepsWords } from '../../language/areas/app/steps.ts';
import { isTechniqueId, techniqueTitle } from '../../model/techniques.ts';
import { language, local } from '../language.ts';
import { Notice } from '../ui/notice.tsx';
import { Stressed } from '../ui/stressed.tsx';

export function PracticeNotice({ technique }: { technique: string }): JSX.Element | null {
  if (!isTechniqueId(technique)) return null;
  return (
    <Notice>
      <Stressed parts={local(stepsWords).practice(techniqueTitle(technique, language.value))} />
    </Notice>
  );
}
