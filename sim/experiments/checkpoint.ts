// The checkpoint of an unfinished run: its world file, and a JSON file of what has been observed so far.

import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { digestOf } from '../core/digest.ts';
import type { Threads } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { causeOfFailedRename, renameWithRetry } from '../files/rename.ts';
import { writeText } from '../files/replace.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import { companionsOf } from '../history/database.ts';
import { Simulation } from '../history/simulation.ts';
import { OBSERVATIONS, type Observations } from './observer.ts';

const NOTE = z.object({ digest: z.string(), seen: OBSERVATIONS });

export const worldFileOf = (folder: string, run: number): string => join(folder, `${run}${WORLD_EXTENSION}`);

export class Checkpoint {
  private readonly worldPath: string;
  private readonly notePath: string;
  /** Null until the run's world file has been created. */
  simulation: Simulation | null = null;

  constructor(folder: string, run: number) {
    this.worldPath = worldFileOf(folder, run);
    this.notePath = join(folder, `${run}.json`);
  }

  /** Null if there is no complete checkpoint. Starting the run again then gives the same result. */
  resume(threads: Threads): { world: World; seen: Observations } | null {
    try {
      const { digest, seen } = NOTE.parse(JSON.parse(readFileSync(this.notePath, 'utf8')));
      this.simulation = Simulation.open(this.worldPath, {
        threads,
        target: (file) => file.cursor(),
        onDamage: () => undefined,
      });
      const { world } = this.simulation;
      if (digestOf(world) !== digest) throw new Error('The note is of another moment than the world.');
      this.simulation.recordInPlace();
      return { world, seen };
    } catch {
      this.discard();
      return null;
    }
  }

  record(world: World): Simulation {
    if (!this.simulation) {
      mkdirSync(dirname(this.worldPath), { recursive: true });
      this.simulation = Simulation.of(world);
      this.simulation.recordTo(this.worldPath);
    }
    return this.simulation;
  }

  save(world: World, seen: Observations): void {
    const note = JSON.stringify({ digest: digestOf(world), seen });
    this.record(world).saver.snapshot();
    writeText(this.notePath, [note]);
  }

  /** Closes the world file and moves it to `path`. If the move fails, it stays as a checkpoint of the last tick. */
  keepAs(path: string, world: World, seen: Observations): void {
    this.save(world, seen);
    this.close();
    try {
      mkdirSync(dirname(path), { recursive: true });
      renameWithRetry(this.worldPath, path);
    } catch (error) {
      const kept = `The run is kept as ${this.worldPath}, and the sweep will go on from it.`;
      throw new Error(`Cannot write ${path}: ${causeOfFailedRename(error)}. ${kept}`);
    }
  }

  close(): void {
    const { simulation } = this;
    this.simulation = null;
    simulation?.close();
  }

  discard(): void {
    this.close();
    for (const path of [this.notePath, this.worldPath, ...companionsOf(this.worldPath)]) {
      rmSync(path, { force: true });
    }
  }
}
