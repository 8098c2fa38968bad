// A dish of bots, run by their world's reference.
import { ActivityCounter } from '../activity.ts';
import type { ObservedDish } from '../genetics.ts';
import type { Activity, DishFrame, DishThing } from '../messages.ts';
import { modulo, STEP_X, STEP_Y, sunOn } from './geometry.ts';
import { EVEN_GROUND } from './land.ts';
import type { GridReference } from './reference.ts';

export class GridDish implements ObservedDish {
  private readonly counter: ActivityCounter = new ActivityCounter();

  constructor(readonly world: GridReference) {
    let energy = 0;
    world.observer = {
      startOfTurn: (bot): void => {
        energy = bot.energy;
      },
      executed: (execution, bot): void => {
        this.counter.add(execution, world.resultOf(execution), bot.energy - energy);
        energy = bot.energy;
      },
      happened: (_, bot): void => {
        energy = bot.energy;
      },
      endOfTurn: (): void => void this.counter.turns++,
    };
  }

  get activity(): Activity {
    return this.counter.totals;
  }

  run(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) this.world.step();
  }

  frame(): DishFrame {
    const { setup, instructions, capPerOrgan } = this.world;
    const { params, width: side } = setup;
    const { bots, food } = this.world.contents();
    const brightest = Math.max(1, params.sunTop, params.sunBottom);
    const light = Float32Array.from(
      { length: side * side },
      (_, cell) => sunOn(setup, { x: cell % side, y: Math.floor(cell / side) }, EVEN_GROUND) / brightest,
    );
    const things = [
      ...food.map(({ x, y }): DishThing => ({ shape: 'food', x, y, fullness: 1 })),
      ...bots.flatMap(({ x, y, energy, organs }): DishThing[] => [
        ...organs.map(({ direction, genome, pointer }) => ({
          shape: instructions.organs?.roleOf(genome, pointer) ?? '',
          x: modulo(x + STEP_X[direction], side),
          y: modulo(y + STEP_Y[direction], side),
          fullness: 1,
        })),
        { shape: 'head', x, y, fullness: energy / (params.maxEnergy + capPerOrgan * organs.length) },
      ]),
    ];
    return { side, tick: setup.tick, population: bots.length, light, things, activity: this.activity };
  }
}
