import { mix } from '../../sim/core/random.ts';
import type { Point } from '../../sim/core/world.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import { botsOf, mean, ofTrade } from './support.ts';

const differingGenes = (a: WildBot, b: WildBot): number =>
  a.genome.filter((gene, position) => gene !== b.genome[position]).length;

const PAIRS = 20_000;

/** The mean number of genes in which two plants differ, between regions over that within one. Null is no region. */
export function divergence(world: WildEngine, regionOf: (place: Point) => number | null): number {
  const plants = ofTrade('plant', botsOf(world)).filter((plant) => regionOf(plant) !== null);
  const pairs = Array.from({ length: PAIRS }, (_, index) =>
    [2 * index, 2 * index + 1].map((at) => plants[(mix(at + 1) >>> 0) % plants.length]),
  );
  const meanWhere = (isApart: boolean): number =>
    mean(pairs.filter(([a, b]) => (regionOf(a) !== regionOf(b)) === isApart).map(([a, b]) => differingGenes(a, b)));
  return meanWhere(true) / meanWhere(false);
}
