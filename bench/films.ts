import type { Benchmarks } from './support.ts';

export const filmsBenchmarks: Benchmarks = {};
