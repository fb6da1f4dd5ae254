import { type Address, type KernelExports, KernelModule } from '../../model/webassembly.ts';
import { BINARY } from './binary.generated.ts';
import { PortableRecords, type Records } from './portable.ts';

interface Exports extends KernelExports, Record<'OPTIONS' | 'SPARE' | 'FITTING', Address> {
  sweep: Records['sweep'];
}

/** Undefined where the platform has no WebAssembly SIMD. */
export function vectorRecords(): Records | undefined {
  const kernel = new KernelModule<Exports>(BINARY).instantiate();
  if (!kernel) return undefined;
  const stepsAt = ({ value }: Address): Int32Array => new Int32Array(kernel.memory.buffer, value, 32);
  return {
    options: stepsAt(kernel.OPTIONS),
    spare: stepsAt(kernel.SPARE),
    fitting: stepsAt(kernel.FITTING),
    sweep: kernel.sweep,
  };
}

let shared: Records | undefined;

export function fastestRecords(): Records {
  shared ??= vectorRecords() ?? new PortableRecords();
  return shared;
}
