// A small world of its own, in which chosen genomes are grown with mutation off.
import { readParams, withDefaults } from '../../core/params.ts';
import { below, draw, streamOf } from '../../core/random.ts';
import type { BotsSetup } from '../../worlds/bots/geometry.ts';
import { BOTS_PARAMS, type BotsParams } from '../../worlds/bots/params.ts';
import { ReferenceBots } from '../../worlds/bots/reference.ts';
import type { SceneBot } from '../../worlds/bots/scene.ts';
import { Counter, DeedReader } from '../../worlds/bots/tally.ts';
import type { BotState } from '../../worlds/bots/watching.ts';
import type { Genome } from './messages.ts';

export const DISH_SIDE = 32;
const FOUNDERS = 20;
/** The purpose of a random stream, beside those of the bots' rules. */
const FOR_FOUNDING = 100;

export const paramsFrom = (given: Readonly<Record<string, unknown>>): BotsParams =>
  withDefaults(BOTS_PARAMS, readParams(BOTS_PARAMS, given)) as BotsParams;

/** Each genome has a square of its own, side by side from the west, with no wall between. */
export interface Culture {
  readonly genomes: readonly Genome[];
  readonly params: BotsParams;
  readonly seed: number;
}

/** Where the founders stand depends on the seed alone. */
export function layOut({ genomes, params, seed }: Culture): { setup: BotsSetup; bots: SceneBot[] } {
  const stream = streamOf(seed, 0, FOR_FOUNDING);
  const energy = Math.min(params.startEnergy, params.maxEnergy);
  let draws = 0;
  const bots = genomes.flatMap((genome, square) => {
    const cells = new Set<number>();
    while (cells.size < FOUNDERS) cells.add(below(draw(stream, draws++), DISH_SIDE * DISH_SIDE));
    return [...cells].map((cell) => ({
      x: square * DISH_SIDE + (cell % DISH_SIDE),
      y: Math.floor(cell / DISH_SIDE),
      ...{ energy, age: 0, pointer: 0, genome: [...genome], organs: [] },
    }));
  });
  const size = { width: genomes.length * DISH_SIDE, height: DISH_SIDE };
  return { setup: { seed, tick: 0, ...size, params: { ...params, mutationRate: 0 } }, bots };
}

/** One genome's colony, run by the reference so that all that its bots do is counted. */
export class WatchedDish {
  readonly world: ReferenceBots;
  readonly tally: Counter = new Counter();

  constructor(genome: Genome, params: BotsParams, seed: number) {
    const { setup, bots } = layOut({ genomes: [genome], params, seed });
    const reader = new DeedReader(params);
    let energy = 0;
    this.world = new ReferenceBots(setup, { bots, food: [], walls: [] });
    this.world.watcher = {
      startOfTurn: (bot: BotState): void => {
        energy = bot.energy;
      },
      deed: (deed, bot): void => {
        this.tally.add(deed, reader.read(deed), bot.energy - energy);
        energy = bot.energy;
      },
      endOfTurn: (): void => void this.tally.turns++,
    };
  }

  run(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.world.step();
    return this;
  }
}
