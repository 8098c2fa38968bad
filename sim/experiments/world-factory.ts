// Creates the world of each run, with the plan's changes.
import { availableParallelism } from 'node:os';
import type { Change } from '../core/changes/messages.ts';
import type { Params } from '../core/params.ts';
import { createWorld, type Scene, splitSize, type Threads } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { calendarOf } from '../history/edits.ts';
import { kindNamed } from '../worlds/registry.ts';
import { areEdits, changeWith } from './changes.ts';
import { combinationOf, factorsOf, type Plan, seedOf, valuesAt } from './plan.ts';
import { scenesOf } from './start.ts';

export class WorldFactory {
  private readonly sceneFor: (seed: number) => Scene;

  constructor(readonly plan: Plan) {
    this.sceneFor = plan.start ? scenesOf(plan.start) : (seed) => ({ kind: kindNamed(plan.world), seed });
  }

  /** The varied values that a run takes, by the index of their change, or by null for its start. */
  private variedIn(run: number): Map<number | null, Params> {
    const values = valuesAt(this.plan, combinationOf(this.plan, run));
    const varied = new Map<number | null, Params>();
    for (const [index, { name, change }] of factorsOf(this.plan).entries()) {
      varied.set(change, { ...varied.get(change), [name]: values[index] });
    }
    return varied;
  }

  /** A run's world without the plan's changes. `cores` is the most threads that it may take. */
  bareWorldOf(run: number, cores: number): World {
    const { plan } = this;
    const { preset = plan.preset, size = plan.size, ...varied } = this.variedIn(run).get(null) ?? {};
    const options = {
      preset: preset?.toString(),
      size: size === null ? undefined : splitSize(String(size)),
      params: { ...plan.params, ...varied },
    };
    return createWorld(this.sceneFor(seedOf(plan, run)), options, threadsWithin(cores));
  }

  /** Puts the plan's changes in the world's calendar, unless they are made as edits. */
  schedule(world: World, run: number): void {
    if (!areEdits(this.plan.changes)) calendarOf(world).plan({ add: this.changesOf(run), remove: [] })();
  }

  worldOf(run: number, cores: number): World {
    const world = this.bareWorldOf(run, cores);
    try {
      this.schedule(world, run);
      return world;
    } catch (error) {
      world.dispose();
      throw error;
    }
  }

  /** As a scene would list them. */
  changesOf(run: number): Change[] {
    const varied = this.variedIn(run);
    return this.plan.changes.map((change, index) => changeWith(change, varied.get(index) ?? {}));
  }

  /** The changes that the run itself must make, by tick. */
  editsOf(run: number): Map<number, Params | undefined> {
    return new Map(areEdits(this.plan.changes) ? this.changesOf(run).map(({ tick, params }) => [tick, params]) : []);
  }
}

/** Lets a world use up to `cores` threads, if it is large enough to gain from them. */
export const threadsWithin = (cores: number): Threads => ({ spareCores: availableParallelism() - cores });
