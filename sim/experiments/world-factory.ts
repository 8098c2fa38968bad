// The world of one run, and what is changed in it on the way.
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

  /** The varied values that a run takes on at a tick, or with null at its start. */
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

/** As many of `cores` as a world's size makes useful. */
export const threadsWithin = (cores: number): Threads => ({ spareCores: availableParallelism() - cores });
