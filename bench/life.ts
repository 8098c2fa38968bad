import type { Benchmarks } from './support.ts';

export const lifeBenchmarks: Benchmarks = {};
