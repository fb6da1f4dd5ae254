// Why a kernel's search returned. Both TypeScript and AssemblyScript read this file, so it names no types.
export const EXHAUSTED = 0;
export const FOUND = 1;
export const PAUSED = 2;
