// The rules' ornaments, as layers of SVG over the lots.
import type { JSX } from 'preact';
import type { Point } from '../../render/drawing.ts';
import type { Figure, Ornaments } from '../../render/ornament.ts';

/** Units to a cell. Browsers will not set type as small as it would be with 1. */
export const UNIT = 100;

export function pointsOf(points: readonly Point[]): string {
  return points.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(' ');
}

function drawFigure(figure: Figure): JSX.Element {
  const fill = figure.fill ? `var(--figure-${figure.fill})` : 'none';
  if (figure.kind === 'label') {
    const { at, size, text } = figure;
    return (
      <text x={at[0] * UNIT} y={at[1] * UNIT} font-size={size * UNIT} style={{ fill }}>
        {text}
      </text>
    );
  }
  const { stroke, lineWidth = 0, dash } = figure;
  const paint = {
    style: { fill, stroke: stroke && `var(--figure-${stroke})` },
    'stroke-width': lineWidth * UNIT,
    'stroke-dasharray': dash && pointsOf([dash]),
  };
  if (figure.kind === 'circle')
    return <circle cx={figure.at[0] * UNIT} cy={figure.at[1] * UNIT} r={figure.radius * UNIT} {...paint} />;
  const Outline = figure.kind === 'line' ? 'polyline' : 'polygon';
  return <Outline points={pointsOf(figure.points)} {...paint} />;
}

export function OrnamentLayers({ size, ornaments }: { size: number; ornaments: Ornaments }): JSX.Element {
  const { figures, walls } = ornaments;
  const viewBox = `0 0 ${size * UNIT} ${size * UNIT}`;
  return (
    <>
      <svg class="layer ornaments" viewBox={viewBox} aria-hidden="true">
        {figures.filter(({ over }) => !over).map(drawFigure)}
        <path class="walls" d={walls.map((wall) => `M${pointsOf(wall)}`).join('')} />
      </svg>
      <svg class="layer ornaments over" viewBox={viewBox} aria-hidden="true">
        {figures.filter(({ over }) => over).map(drawFigure)}
      </svg>
    </>
  );
}
