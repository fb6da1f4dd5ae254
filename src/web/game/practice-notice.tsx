import type { JSX } from 'preact';
import { isTechniqueId, techniqueOf } from '../../model/techniques.ts';
import { Notice } from '../ui/notice.tsx';

export function PracticeNotice({ technique }: { technique: string }): JSX.Element | null {
  if (!isTechniqueId(technique)) return null;
  return (
    <Notice>
      Practice: <strong>{techniqueOf(technique).title}</strong>. The steps before it have been made for you.
    </Notice>
  );
}
