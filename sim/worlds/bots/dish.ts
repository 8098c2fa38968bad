// A dish of bots, run by the reference.
import { ActivityCounter, resultOf } from '../../genetics/activity.ts';
import type { ObservedDish } from '../../genetics/genetics.ts';
import type { Activity, DishFrame, DishThing } from '../../genetics/messages.ts';
import { type BotsSetup, isDay, modulo, STEP_X, STEP_Y, sunInRow } from './geometry.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import { roleOf } from './organs.ts';
import { capPerOrgan } from './params.ts';
import { ReferenceBots } from './reference.ts';
import type { BotsScene } from './scene.ts';

export class BotsDish implements ObservedDish {
  readonly world: ReferenceBots;
  private readonly counter: ActivityCounter = new ActivityCounter();

  constructor(setup: BotsSetup, scene: BotsScene) {
    const ofBots = botInstructions(setup.params);
    const ofOrgans = organInstructions(setup.params);
    let energy = 0;
    this.world = new ReferenceBots(setup, scene);
    this.world.observer = {
      startOfTurn: (bot): void => {
        energy = bot.energy;
      },
      executed: (execution, bot): void => {
        this.counter.add(execution, resultOf(execution.organ ? ofOrgans : ofBots, execution), bot.energy - energy);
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
    const { setup } = this.world;
    const { params, width: side } = setup;
    const { bots, food } = this.world.contents();
    const brightest = Math.max(1, params.sunTop, params.sunBottom);
    const light = Float32Array.from({ length: side * side }, (_, cell) =>
      isDay(setup, cell % side) ? sunInRow(setup, Math.floor(cell / side)) / brightest : 0,
    );
    const things = [
      ...food.map(({ x, y }): DishThing => ({ shape: 'food', x, y, fullness: 1 })),
      ...bots.flatMap(({ x, y, energy, organs }): DishThing[] => [
        ...organs.map(({ direction, genome, pointer }) => ({
          shape: roleOf(genome, pointer, params.organs),
          x: modulo(x + STEP_X[direction], side),
          y: modulo(y + STEP_Y[direction], side),
          fullness: 1,
        })),
        { shape: 'head', x, y, fullness: energy / (params.maxEnergy + capPerOrgan(params) * organs.length) },
      ]),
    ];
    return { side, tick: setup.tick, population: bots.length, light, things, activity: this.activity };
  }
}
