import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { table } from '../sim/cli/print.ts';
import { sceneContentsOf } from '../sim/core/optional-contents.ts';
import { createWorld, type Threads, type WorldOptions } from '../sim/core/setup.ts';
import { restoreSnapshot, saveSnapshot } from '../sim/core/snapshot.ts';
import type { Contents, World } from '../sim/core/world.ts';
import { GridReference } from '../sim/genetics/grid/reference.ts';
import { kindNamed } from '../sim/worlds/registry.ts';

export type Benchmarks = Readonly<Record<string, () => void | Promise<void>>>;

export const EVOLVED_TICK = 2500;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function secondsFor(action: () => unknown): number {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

/** Millions of turns a second. The engine reads its statistics in each tick, and the reference does not. */
export function rateOf(world: Pick<World, 'step' | 'stats'>, ticks: number): () => number {
  const measure = (): number => {
    let turns = 0;
    const seconds = secondsFor(() => {
      for (let tick = 0; tick < ticks; tick++) {
        turns += world.step();
        if (!(world instanceof GridReference)) world.stats();
      }
    });
    return turns / seconds / 1e6;
  };
  // Warms up the JIT compilers.
  measure();
  return measure;
}

/** Takes each measurement once in each round, so that a slow spell of the machine affects all alike. */
export function interleaved(rounds: number, measurements: readonly (() => number)[]): number[][] {
  const results = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => results.map((round) => round[index]));
}

/** The median of the rounds' own ratios. */
export const ratio = (these: readonly number[], those: readonly number[]): string =>
  `${median(these.map((value, round) => value / those[round])).toFixed(2)} ×`;

/** The median, with the range. */
export const spread = (values: readonly number[], digits: number): string =>
  `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)}–${Math.max(...values).toFixed(digits)})`;

export function report(rows: readonly (readonly string[])[]): void {
  console.log(table(rows));
}

export function evolved(
  name: string,
  options: WorldOptions,
  ticks: number,
  threads: Threads = { spareCores: 0 },
): World {
  const world = createWorld({ kind: kindNamed(name) }, { seed: 1, ...options }, threads);
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

export const copyOf = (world: World, threads: number): World =>
  restoreSnapshot(world.kind, world.setup, saveSnapshot(world), threads);

export const contentsOf = (world: World): Contents =>
  Object.fromEntries(
    Object.entries(sceneContentsOf(world)).map(([name, list]) => [name, [...(list as Iterable<unknown>)]]),
  );

/** Gives paths in one folder. */
export type Paths = (name: string) => string;

export function scratchFolder(): Paths {
  const folder = mkdtempSync(join(tmpdir(), 'vivarium-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}

const { ELECTRON_RUN_AS_NODE: _, VIVARIUM_LAUNCHER_PID: __, ...env } = process.env;
export const userEnv = env as Record<string, string>;

/** Runs the Node that the user has. */
export const node = (...args: string[]): string =>
  execFileSync(userEnv.TEST_NODE, args, { env: userEnv, encoding: 'utf8' });

export const vivarium = (...args: (string | number)[]): { seconds: number; threads: number } =>
  JSON.parse(node('dist/vivarium.js', ...args.map(String), '--json'));
