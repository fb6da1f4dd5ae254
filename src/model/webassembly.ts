// WebAssembly is in every platform that we run on, but in neither the language's types nor all its settings.

interface Host {
  atob(base64: string): string;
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

/** A compiled kernel that is built on first use. */
export class KernelModule<Exports extends KernelExports> {
  private readonly base64: string;
  private compiled: object | undefined;
  private isRefused = false;

  constructor(base64: string) {
    this.base64 = base64;
  }

  /** Undefined where the platform lacks WebAssembly SIMD, forbids it, or has no memory left for it. */
  instantiate(imports: object = {}): Exports | undefined {
    if (this.isRefused) return undefined;
    const host = globalThis as unknown as Host;
    try {
      if (!this.compiled) {
        const text = host.atob(this.base64);
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
        this.compiled = new host.WebAssembly.Module(bytes);
      }
      return new host.WebAssembly.Instance(this.compiled, { host: imports }).exports as Exports;
    } catch {
      this.isRefused = !this.compiled;
      return undefined;
    }
  }
}
