// A simulation as a script drives it.

import { digestOf } from '../core/digest.ts';
import { InputError } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { TICKS } from '../core/setup.ts';
import { sceneText } from '../files/scene-file.ts';
import type { Simulation } from '../history/simulation.ts';

export class ScriptWorld {
  #simulation: Simulation | null;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  get #open(): Simulation {
    if (!this.#simulation) throw new InputError('This world is closed.');
    return this.#simulation;
  }

  get tick(): number {
    return this.#open.world.setup.tick;
  }

  step(ticks: number = 1): void {
    const simulation = this.#open;
    const end = this.tick + readNumber('ticks', ticks, { ...TICKS, max: TICKS.max - this.tick });
    while (this.tick < end) {
      const obstacle = simulation.world.obstacle?.();
      if (obstacle) throw new Error(obstacle);
      simulation.step();
    }
  }

  stats(): Record<string, number> {
    return { ...this.#open.world.stats() };
  }

  digest(): string {
    return digestOf(this.#open.world);
  }

  scene(): Record<string, unknown> {
    return JSON.parse([...sceneText(this.#open.world)].join(''));
  }

  close(): void {
    this.#simulation?.close();
    this.#simulation = null;
  }
}
