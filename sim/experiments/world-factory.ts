// Creates the world of each run, and lists the changes to its parameters.
import { availableParallelism } from 'node:os';
import type { Params } from '../core/params.ts';
import { createWorld, type Scene, splitSize, type Threads } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { kindNamed } from '../worlds/registry.ts';
import { combinationOf, factorsOf, type Plan, seedOf, valuesAt } from './plan.ts';
import { scenesOf } from './start.ts';

export class WorldFactory {
  private readonly sceneFor: (seed: number) => Scene;

  constructor(readonly plan: Plan) {
    this.sceneFor = plan.start ? scenesOf(plan.start) : (seed) => ({ kind: kindNamed(plan.world), seed });
  }

  /** The varied values that a run takes at a tick, or at its start if `tick` is null. */
  private variedAt(run: number, tick: number | null): Params {
    const values = valuesAt(this.plan, combinationOf(this.plan, run));
    return Object.fromEntries(
      factorsOf(this.plan).flatMap((factor, index) => (factor.tick === tick ? [[factor.name, values[index]]] : [])),
    );
  }

  /** `cores` is the most threads that it may take. */
  worldOf(run: number, cores: number): World {
    const { plan } = this;
    const { preset = plan.preset, size = plan.size, ...varied } = this.variedAt(run, null);
    const options = {
      preset: preset?.toString(),
      size: size === null ? undefined : splitSize(String(size)),
      params: { ...plan.params, ...varied },
    };
    return createWorld(this.sceneFor(seedOf(plan, run)), options, threadsWithin(cores));
  }

  /** By tick, in order. */
  changesOf(run: number): Map<number, Params> {
    return new Map(this.plan.changes.map(({ tick, params }) => [tick, { ...params, ...this.variedAt(run, tick) }]));
  }
}

/** Lets a world use up to `cores` threads, if it is large enough to gain from them. */
export const threadsWithin = (cores: number): Threads => ({ spareCores: availableParallelism() - cores });
