import type { Benchmarks } from './support.ts';

export const workbenchBenchmarks: Benchmarks = {};
