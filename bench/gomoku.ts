import type { Benchmarks } from './support.ts';

export const gomokuBenchmarks: Benchmarks = {};
