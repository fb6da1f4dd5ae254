// WebAssembly is in every platform that we run on, but in neither the language's types nor all its settings.

interface Host {
  WebAssembly: {
    Module: new (bytes: Uint8Array) => object;
    Instance: new (module: object, imports: object) => { exports: unknown };
  };
}

/** Where something lies in a kernel's memory. */
export interface Address {
  value: number;
}

export interface KernelExports {
  memory: { buffer: ArrayBuffer };
}

function bytesOf(hex: string): Uint8Array {
  // Four bytes at a step, since this runs before any compiler has seen it. The last step may need padding.
  const padded = `${hex}000000`;
  const view = new DataView(new ArrayBuffer(padded.length / 2));
  for (let at = 0; at < hex.length; at += 8)
    view.setUint32(at / 2, Number.parseInt(padded.slice(at, at + 8), 16));
  return new Uint8Array(view.buffer, 0, hex.length / 2);
}

/** A compiled kernel that is built on first use. */
export class KernelModule<Exports extends KernelExports> {
  private readonly hex: string;
  private compiled: object | undefined;
  private isRefused = false;

  constructor(hex: string) {
    this.hex = hex;
  }

  /** Undefined where the platform lacks WebAssembly SIMD, forbids it, or has no memory left for it. */
  instantiate(imports: object = {}): Exports | undefined {
    if (this.isRefused) return undefined;
    const host = globalThis as unknown as Host;
    try {
      this.compiled ??= new host.WebAssembly.Module(bytesOf(this.hex));
      return new host.WebAssembly.Instance(this.compiled, { host: imports }).exports as Exports;
    } catch {
      this.isRefused = !this.compiled;
      return undefined;
    }
  }
}
