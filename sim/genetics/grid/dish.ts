// A dish of bots, run by their world's reference.
import { ActivityCounter, type CreatureState, resultOf } from '../activity.ts';
import type { ObservedDish } from '../genetics.ts';
import type { Trade } from '../instruction-set.ts';
import type { Activity, DishFrame, DishThing } from '../messages.ts';
import { modulo, STEP_X, STEP_Y, sunOn } from './geometry.ts';
import { EVEN_GROUND } from './land.ts';
import { headLook } from './looks.ts';
import type { GridReference } from './reference.ts';
import type { SceneBot } from './scene.ts';

export class GridDish implements ObservedDish {
  private readonly counter: ActivityCounter = new ActivityCounter();

  /** The colony's, once one of it has had a turn. */
  private trade: Trade | undefined;

  /** With a `colonyTrade`, the bots of other trades are only company, and are not counted. */
  constructor(
    readonly world: GridReference,
    private readonly colonyTrade?: string,
  ) {
    let energy = 0;
    let isCounted = true;
    world.observer = {
      startOfTurn: (bot): void => {
        energy = bot.energy;
        isCounted = !this.isCompany(bot);
        if (isCounted) this.trade ??= world.instructions.tradeOf?.(bot.genome);
      },
      executed: (execution, bot): void => {
        if (!isCounted) return;
        const result = this.trade ? resultOf(this.trade.instructions, execution) : world.resultOf(execution);
        this.counter.add(execution, result, bot.energy - energy);
        energy = bot.energy;
      },
      happened: (_, bot): void => {
        energy = bot.energy;
      },
      endOfTurn: (): void => {
        if (isCounted) this.counter.turns++;
      },
    };
  }

  private isCompany({ genome }: Pick<CreatureState, 'genome'>): boolean {
    return this.world.instructions.tradeOf?.(genome).name !== this.colonyTrade;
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
    const { bots, food, walls } = this.world.contents();
    const brightest = Math.max(1, params.sunTop, params.sunBottom);
    const light = Float32Array.from(
      { length: side * side },
      (_, cell) => sunOn(setup, { x: cell % side, y: Math.floor(cell / side) }, EVEN_GROUND) / brightest,
    );
    const partsOf = (bot: SceneBot): DishThing[] => {
      const { x, y, energy, genome, organs } = bot;
      const isCompany = this.isCompany(bot);
      const fullness = energy / (params.maxEnergy + capPerOrgan * organs.length);
      return [
        ...organs.map(({ direction, genome, pointer }) => ({
          shape: instructions.organs?.roleOf(genome, pointer) ?? '',
          x: modulo(x + STEP_X[direction], side),
          y: modulo(y + STEP_Y[direction], side),
          fullness: 1,
          isCompany,
        })),
        { ...headLook(instructions, genome, bot), x, y, fullness, isCompany },
      ];
    };
    const things = [
      ...walls.map(({ x, y }): DishThing => ({ shape: 'wall', x, y, fullness: 1 })),
      ...food.map(({ x, y }): DishThing => ({ shape: 'food', x, y, fullness: 1 })),
      ...bots.flatMap(partsOf),
    ];
    const population = bots.filter((bot) => !this.isCompany(bot)).length;
    return { side, tick: setup.tick, population, trade: this.colonyTrade, light, things, activity: this.activity };
  }
}
