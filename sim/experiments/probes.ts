// Short looks at a run, before a sweep begins.
import type { World } from '../core/world.ts';
import { Observer } from './observer.ts';
import { firstTickOf, lastTickOf } from './plan.ts';
import type { Recipes } from './recipe.ts';
import { change } from './trial.ts';

function withWorld<T>(recipes: Recipes, run: number, use: (world: World) => T): T {
  const world = recipes.worldOf(run, 1);
  try {
    return use(world);
  } finally {
    world.dispose();
  }
}

/** Makes the world and all its changes, so that it can refuse them. Returns its warnings. */
export const tryOut = (recipes: Recipes, run: number): string[] =>
  withWorld(recipes, run, (world) => {
    const warnings = world.kind.warnings(world.setup.params);
    for (const params of recipes.changesOf(run).values()) {
      change(world, params);
      warnings.push(...world.kind.warnings(world.setup.params));
    }
    return warnings;
  });

/** The seconds that a whole run would take, if it went on at the pace of the second half of a short trial. */
export function timeRun(recipes: Recipes, run: number, trialMs: number): number {
  const { plan } = recipes;
  const begun = performance.now();
  return withWorld(recipes, run, (world) => {
    const observer = new Observer(plan);
    const changes = recipes.changesOf(run);
    const lastTick = lastTickOf(plan);
    let halfway = { at: performance.now(), tick: firstTickOf(plan) };
    let now = halfway.at;
    const middle = now + trialMs / 2;
    const end = now + trialMs;
    while (world.setup.tick < lastTick && now < end) {
      if (now < middle) halfway = { at: now, tick: world.setup.tick };
      observer.look(world);
      const params = changes.get(world.setup.tick);
      if (params) change(world, params);
      if (world.obstacle?.()) return (now - begun) / 1000;
      world.step();
      now = performance.now();
    }
    const { tick } = world.setup;
    const restMs = tick === lastTick ? 0 : ((lastTick - tick) * (now - halfway.at)) / (tick - halfway.tick);
    return (now - begun + restMs) / 1000;
  });
}
