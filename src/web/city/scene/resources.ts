import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from 'three';

interface Disposable {
  dispose(): void;
}

/** Geometries, materials and textures, made once under a name and freed together. */
export class Resources {
  private readonly items = new Map<string, Disposable>();

  get<Item extends Disposable>(name: string, make: () => Item): Item {
    if (!this.items.has(name)) this.items.set(name, make());
    return this.items.get(name) as Item;
  }

  /** A square, repeating texture. `paint` draws on it in units of which `span` make its side. */
  texture(
    name: string,
    { pixels, span }: { pixels: number; span: number },
    paint: (pen: CanvasRenderingContext2D) => void,
  ): CanvasTexture {
    return this.get(name, () => {
      const canvas = document.createElement('canvas');
      canvas.width = canvas.height = pixels;
      const pen = canvas.getContext('2d');
      if (pen) {
        pen.scale(pixels / span, pixels / span);
        paint(pen);
      }
      const texture = new CanvasTexture(canvas);
      texture.colorSpace = SRGBColorSpace;
      texture.wrapS = texture.wrapT = RepeatWrapping;
      texture.anisotropy = 4;
      return texture;
    });
  }

  dispose(): void {
    for (const item of this.items.values()) item.dispose();
    this.items.clear();
  }
}
