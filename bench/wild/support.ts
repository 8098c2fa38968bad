import { createWorld, type WorldOptions } from '../../sim/core/setup.ts';
import type { World } from '../../sim/core/world.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { wild } from '../../sim/worlds/wild/index.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import { type Trade, tradeOf } from '../../sim/worlds/wild/traits.ts';
import { contentsOf } from '../support.ts';

export const newWild = (options: WorldOptions): WildEngine =>
  createWorld({ kind: wild }, options, { spareCores: 0 }) as WildEngine;

export function runTo<Running extends World>(world: Running, tick: number): Running {
  while (world.setup.tick < tick) world.step();
  return world;
}

export const botsOf = (world: World): WildBot[] => Array.from(world.contents().bots as Iterable<WildBot>);

export const ofTrade = (trade: Trade, bots: readonly WildBot[]): WildBot[] =>
  bots.filter(({ genome }) => tradeOf(genome) === trade);

/** The same world with other bots in it. Each of their genomes is a root of the new one's tree. */
export function withBots(world: WildEngine, bots: readonly WildBot[]): WildEngine {
  const contents = { ...contentsOf(world), bots };
  return createWorld({ kind: wild, ...world.setup, contents }, {}, { spareCores: 0 }) as WildEngine;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
