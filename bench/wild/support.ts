import { createWorld, type WorldOptions } from '../../sim/core/setup.ts';
import type { World } from '../../sim/core/world.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { wild } from '../../sim/worlds/wild/index.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import { type Trade, tradeOf } from '../../sim/worlds/wild/traits.ts';
import { contentsOf, report } from '../support.ts';

/** The defaults and presets were tuned on seeds below 1,000. */
export const HELD_OUT_SEEDS: readonly number[] = Array.from({ length: 10 }, (_, index) => 1001 + index);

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

export const differingGenes = (a: WildBot, b: WildBot): number =>
  a.genome.filter((gene, position) => gene !== b.genome[position]).length;

/** What one seed showed: figures by their headings, and whether each claim held. */
export interface Finding {
  readonly figures: Readonly<Record<string, string | number>>;
  readonly claims: Readonly<Record<string, boolean>>;
}

/** These runs are long, so each seed is printed as it ends. */
export function reportSeeds(seeds: readonly number[], measure: (seed: number) => Finding): void {
  const findings = seeds.map((seed) => {
    const { figures, claims } = measure(seed);
    const failed = Object.keys(claims).filter((claim) => !claims[claim]);
    const parts = Object.entries(figures).map(([heading, figure]) => `${heading} ${figure}`);
    console.log(`Seed ${seed}: ${parts.join('; ')}${failed.length > 0 ? `. FAILS: ${failed.join(', ')}` : ''}`);
    return claims;
  });
  const held = (claim: string): string => `${findings.filter((claims) => claims[claim]).length} of ${seeds.length}`;
  report([['Claim', 'holds on'], ...Object.keys(findings[0]).map((claim) => [claim, held(claim)])]);
}
