import type { JSX } from 'preact';

/** A sentence with one part in bold. */
export function Stressed({
  parts: [before, bold, after],
}: {
  parts: readonly [string, string, string];
}): JSX.Element {
  return (
    <>
      {before}
      <strong>{bold}</strong>
      {after}
    </>
  );
}
