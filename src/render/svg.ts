import type { Drawing, Paint, Shape } from './drawing.ts';

export interface SvgOptions {
  /** The length of one unit of the drawing on paper. Without it the picture fills whatever holds it. */
  unitMm?: number;
  background?: string;
}

type Attributes = Record<string, string | number | undefined>;

const FONT_FAMILY = "'DejaVu Sans', Verdana, system-ui, sans-serif";

/** Markup becomes character references; what XML cannot hold at all becomes U+FFFD. */
function escaped(text: string): string {
  return text
    .replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

function short(value: number): number {
  return Number(value.toPrecision(6));
}

function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? short(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

function paintOf({ fill = 'none', stroke, lineWidth, dash, opacity }: Paint): Attributes {
  return { fill, stroke, 'stroke-width': lineWidth, 'stroke-dasharray': dash?.map(short).join(' '), opacity };
}

function shapeToSvg(shape: Shape): string {
  switch (shape.kind) {
    case 'rect': {
      const { x, y, width, height } = shape;
      return element('rect', { x, y, width, height, ...paintOf(shape) });
    }
    case 'circle':
      return element('circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...paintOf(shape) });
    case 'line':
    case 'polygon': {
      const points = shape.points.map((point) => point.map(short).join(',')).join(' ');
      return element(shape.kind === 'line' ? 'polyline' : 'polygon', { points, ...paintOf(shape) });
    }
    case 'path':
      return element('path', { d: shape.data, ...paintOf(shape) });
    case 'text': {
      const { x, y, fill, size, bold, anchor } = shape;
      const font = { 'font-size': size, 'font-weight': bold ? 'bold' : undefined, 'text-anchor': anchor };
      return element('text', { x, y, fill, ...font }, escaped(shape.text));
    }
    case 'group': {
      const turn = shape.turned ? ' rotate(-90)' : '';
      const transform = `translate(${short(shape.x)} ${short(shape.y)})${turn} scale(${short(shape.scale)})`;
      return element('g', { transform }, shape.shapes.map(shapeToSvg).join('\n'));
    }
  }
}

/** A complete SVG document, which is also safe to put inside an HTML page. */
export function toSvg(drawing: Drawing, { unitMm, background }: SvgOptions = {}): string {
  const { width, height, description } = drawing;
  const backdrop: Shape[] = background ? [{ kind: 'rect', x: 0, y: 0, width, height, fill: background }] : [];
  const content = [
    element('title', {}, escaped(description)),
    ...[...backdrop, ...drawing.shapes].map(shapeToSvg),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${short(width)} ${short(height)}`,
    width: unitMm && `${short(width * unitMm)}mm`,
    height: unitMm && `${short(height * unitMm)}mm`,
    role: 'img',
    'aria-label': description,
    'font-family': FONT_FAMILY,
    'stroke-linejoin': 'round',
  };
  return `${element('svg', attributes, `\n${content.join('\n')}\n`)}\n`;
}
