export const PAGE_BYTES = 65_536;
export const CACHE_LINE_BYTES = 64;
export const MAX_THREADS = 64;

export const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

/** Shared memory of a fixed size. */
export function kernelMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  } catch (cause) {
    throw new Error('Out of memory for this world. Close other worlds, or make it smaller.', { cause });
  }
}
