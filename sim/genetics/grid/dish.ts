// A dish of bots, run by their world's reference.
import { ActivityCounter, type CreatureState, resultOf } from '../activity.ts';
import type { ObservedDish } from '../genetics.ts';
import type { InstructionSet, Trade } from '../instruction-set.ts';
import type { Activity, DishFrame, DishPicture, DishThing } from '../messages.ts';
import { type GridSetup, modulo, STEP_X, STEP_Y, sunOn } from './geometry.ts';
import { EVEN_GROUND } from './land.ts';
import { headLook } from './looks.ts';
import type { GridReference } from './reference.ts';
import type { GridScene, SceneBot } from './scene.ts';

/** Whose a bot is, and the energy at which it looks full. */
type BotMarks = Pick<DishThing, 'isCompany' | 'rival'> & { readonly cap: number };

export function dishPicture(
  setup: GridSetup,
  instructions: InstructionSet,
  { bots, food, walls }: Pick<GridScene, 'bots' | 'food' | 'walls'>,
  marksOf: (bot: SceneBot) => BotMarks,
): DishPicture {
  const { params, width, height } = setup;
  const brightest = Math.max(1, params.sunTop, params.sunBottom);
  const light = Float32Array.from(
    { length: width * height },
    (_, cell) => sunOn(setup, { x: cell % width, y: Math.floor(cell / width) }, EVEN_GROUND) / brightest,
  );
  const partsOf = (bot: SceneBot): DishThing[] => {
    const { x, y, energy, genome, organs } = bot;
    const { cap, ...marks } = marksOf(bot);
    return [
      ...organs.map(({ direction, genome, pointer }) => ({
        shape: instructions.organs?.roleOf(genome, pointer) ?? '',
        x: modulo(x + STEP_X[direction], width),
        y: modulo(y + STEP_Y[direction], height),
        fullness: 1,
        ...marks,
      })),
      { ...headLook(instructions, genome, bot), x, y, fullness: Math.min(1, energy / cap), ...marks },
    ];
  };
  const things = [
    ...Array.from(walls, ({ x, y }): DishThing => ({ shape: 'wall', x, y, fullness: 1 })),
    ...Array.from(food, ({ x, y }): DishThing => ({ shape: 'food', x, y, fullness: 1 })),
    ...bots.flatMap(partsOf),
  ];
  return { width, height, light, things };
}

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
    const scene = this.world.contents();
    const picture = dishPicture(setup, instructions, scene, (bot) => ({
      isCompany: this.isCompany(bot),
      cap: setup.params.maxEnergy + capPerOrgan * bot.organs.length,
    }));
    const population = scene.bots.filter((bot) => !this.isCompany(bot)).length;
    return { ...picture, tick: setup.tick, population, trade: this.colonyTrade, activity: this.activity };
  }
}
