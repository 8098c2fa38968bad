// Checks and times single runs, before a sweep begins.
import type { World } from '../core/world.ts';
import { areEdits, changeChecker, inChange } from './changes.ts';
import { Observer } from './observer.ts';
import { firstTickOf, lastTickOf } from './plan.ts';
import { applyParams } from './run.ts';
import type { WorldFactory } from './world-factory.ts';

function withWorld<T>(world: World, use: (world: World) => T): T {
  try {
    return use(world);
  } finally {
    world.dispose();
  }
}

/** Creates the world, checks all its changes and sets their parameters, so that a bad value throws now. Returns the warnings. */
export const checkRun = (factory: WorldFactory, run: number): string[] =>
  withWorld(factory.bareWorldOf(run, 1), (world) => {
    const { kind, setup } = world;
    const warnings = kind.warnings(setup.params);
    const changes = factory.changesOf(run);
    if (!areEdits(factory.plan.changes)) {
      const check = changeChecker(kind, setup);
      for (const [index, change] of changes.entries()) inChange(index, () => check(change));
    }
    factory.schedule(world, run);
    for (const { params } of changes.toSorted((a, b) => a.tick - b.tick)) {
      if (!params) continue;
      applyParams(world, params);
      warnings.push(...kind.warnings(world.setup.params));
    }
    return warnings;
  });

/** Estimates the seconds for a whole run, from its pace in the second half of `sampleMs`. */
export function timeRun(factory: WorldFactory, run: number, sampleMs: number): number {
  const { plan } = factory;
  const begun = performance.now();
  return withWorld(factory.worldOf(run, 1), (world) => {
    const observer = new Observer(plan);
    const edits = factory.editsOf(run);
    const lastTick = lastTickOf(plan);
    let halfway = { at: performance.now(), tick: firstTickOf(plan) };
    let now = halfway.at;
    const middle = now + sampleMs / 2;
    const end = now + sampleMs;
    while (world.setup.tick < lastTick && now < end) {
      if (now < middle) halfway = { at: now, tick: world.setup.tick };
      observer.look(world);
      const params = edits.get(world.setup.tick);
      if (params) applyParams(world, params);
      if (world.obstacle?.() || observer.isStopped(world)) return (now - begun) / 1000;
      world.step();
      now = performance.now();
    }
    const { tick } = world.setup;
    const restMs = tick === lastTick ? 0 : ((lastTick - tick) * (now - halfway.at)) / (tick - halfway.tick);
    return (now - begun + restMs) / 1000;
  });
}
