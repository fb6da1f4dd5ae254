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
  const bytes = new Uint8Array(hex.length / 2);
  const view = new DataView(bytes.buffer);
  // Four bytes at a step, since this runs before any compiler has seen it.
  const whole = bytes.length & ~3;
  for (let at = 0; at < whole; at += 4)
    view.setUint32(at, Number.parseInt(hex.slice(2 * at, 2 * at + 8), 16));
  for (let at = whole; at < bytes.length; at++)
    bytes[at] = Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16);
  return bytes;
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
