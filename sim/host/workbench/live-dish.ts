// The dish beside the editor. It has no clock: the page asks for each few ticks.
import { DISH_SIDE, WatchedDish } from '../../analysis/genomes/dish.ts';
import type { Genome } from '../../analysis/genomes/messages.ts';
import { roleOf } from '../../worlds/bots/commands.ts';
import { isDay, modulo, STEP_X, STEP_Y, sunInRow } from '../../worlds/bots/geometry.ts';
import { type BotsParams, capPerOrgan } from '../../worlds/bots/params.ts';
import type { DishFrame, DishThing } from './messages.ts';

function frameOf({ world, tally }: WatchedDish): DishFrame {
  const [{ setup }, { bots, food }] = [world, world.contents()];
  const { params } = setup;
  const brightest = Math.max(1, params.sunTop, params.sunBottom);
  const light = Float32Array.from({ length: DISH_SIDE * DISH_SIDE }, (_, cell) =>
    isDay(setup, cell % DISH_SIDE) ? sunInRow(setup, Math.floor(cell / DISH_SIDE)) / brightest : 0,
  );
  const things = [
    ...food.map(({ x, y }): DishThing => ({ shape: 'food', x, y, fullness: 1 })),
    ...bots.flatMap(({ x, y, energy, organs }): DishThing[] => [
      ...organs.map(({ direction, genome, pointer }) => ({
        shape: roleOf(genome, pointer, params.organs),
        x: modulo(x + STEP_X[direction], DISH_SIDE),
        y: modulo(y + STEP_Y[direction], DISH_SIDE),
        fullness: 1,
      })),
      { shape: 'head', x, y, fullness: energy / (params.maxEnergy + capPerOrgan(params) * organs.length) },
    ]),
  ];
  return {
    side: DISH_SIDE,
    tick: setup.tick,
    population: bots.length,
    light,
    things,
    tally: structuredClone({ ...tally }),
  };
}

export class LiveDish {
  private growing: { readonly key: string; readonly dish: WatchedDish } | null = null;

  advance(genome: Genome, params: BotsParams, seed: number, ticks: number): DishFrame {
    const key = JSON.stringify([genome, params, seed]);
    if (this.growing?.key !== key) this.growing = { key, dish: new WatchedDish(genome, params, seed) };
    return frameOf(this.growing.dish.run(ticks));
  }
}
