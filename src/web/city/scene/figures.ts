// The rules' figures, painted on a clear sheet that lies just above the pavements.
import { Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry } from 'three';
import type { Figure, Tone } from '../../../render/ornament.ts';
import { PAVEMENT_HEIGHT } from './ground.ts';
import type { Site } from './site.ts';

/** Figures cross both dark streets and pale pavements, so they need stronger colours than on paper. */
const TONES: Record<Tone, string> = { ink: '#1b2744', soft: '#ffd84d', grey: '#8a5fc7', paper: '#fffdf8' };
/** A line as fine as on paper would vanish at a slant. */
const THINNEST = 0.04;
/** Pixels to a lot, and the most that every graphics card takes. */
const DETAIL = 256;
const MOST_PIXELS = 2048;
/** Browsers will not set type as small as a share of one unit. */
const TYPE_SCALE = 100;

function paintLabel(
  pen: CanvasRenderingContext2D,
  { at, text, size, fill }: Figure & { kind: 'label' },
): void {
  pen.translate(...at);
  pen.scale(1 / TYPE_SCALE, 1 / TYPE_SCALE);
  pen.font = `700 ${size * TYPE_SCALE}px Outfit, sans-serif`;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineWidth: size * TYPE_SCALE * 0.35 });
  Object.assign(pen, { strokeStyle: TONES.paper, fillStyle: TONES[fill] });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
}

function paintOutline(pen: CanvasRenderingContext2D, figure: Exclude<Figure, { kind: 'label' }>): void {
  const { fill, stroke, lineWidth = 0, dash = [] } = figure;
  pen.beginPath();
  if (figure.kind === 'circle') pen.arc(...figure.at, figure.radius, 0, 2 * Math.PI);
  else for (const point of figure.points) pen.lineTo(...point);
  if (figure.kind === 'polygon') pen.closePath();
  if (fill) {
    pen.fillStyle = TONES[fill];
    pen.fill();
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: TONES[stroke], lineWidth: Math.max(THINNEST, lineWidth) });
    pen.setLineDash(dash);
    pen.stroke();
  }
}

export function groundFigures({ puzzle: { size }, ornaments: { figures }, resources }: Site): Object3D[] {
  if (figures.length === 0) return [];
  const pixels = Math.min(MOST_PIXELS, size * DETAIL);
  const map = resources.texture('figures', { pixels, span: size }, (pen) => {
    pen.lineJoin = 'round';
    for (const figure of figures.toSorted((a, b) => Number(a.over ?? 0) - Number(b.over ?? 0))) {
      pen.save();
      if (figure.kind === 'label') paintLabel(pen, figure);
      else paintOutline(pen, figure);
      pen.restore();
    }
  });
  const sheet = new Mesh(
    resources.get('sheet', () => new PlaneGeometry(size, size).rotateX(-Math.PI / 2)),
    resources.get('paint', () => new MeshBasicMaterial({ map, transparent: true, depthWrite: false })),
  );
  return [sheet.translateY(PAVEMENT_HEIGHT + 0.012)];
}
