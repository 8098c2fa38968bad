import type { Benchmarks } from './support.ts';

export const sweepBenchmarks: Benchmarks = {};
