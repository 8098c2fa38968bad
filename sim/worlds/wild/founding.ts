// A new world from chosen genomes. Each trade is sown in its usual share, and no animal is left with nothing to eat.

import { sum } from '../../core/sums.ts';
import type { Genome } from '../../genetics/genome.ts';
import type { WeightedFounder } from '../../genetics/grid/founders.ts';
import { FOUNDERS } from './founders.ts';
import { FLAVOUR_GENE, FLAVOURS, PALATE_GENE, TRADES, tradeOf } from './traits.ts';

const OWN: readonly WeightedFounder[] = Object.values(FOUNDERS);

/** With one flavour for all, the first grazers would strip the world. So the world's own founders come in all of them. */
function varied({ genome, weight }: WeightedFounder): WeightedFounder[] {
  const isOwn = OWN.some((own) => own.genome.join() === genome.join());
  const genomes = isOwn
    ? Array.from({ length: FLAVOURS }, (_, flavour) => genome.with(FLAVOUR_GENE, flavour).with(PALATE_GENE, flavour))
    : [genome];
  return genomes.map((each) => ({ genome: each, weight: weight / genomes.length }));
}

export function foundersFor(chosen: readonly Genome[]): WeightedFounder[] {
  const highest = Math.max(...chosen.map((genome) => TRADES.indexOf(tradeOf(genome))));
  return TRADES.slice(0, highest + 1).flatMap((trade) => {
    const own = OWN.filter(({ genome }) => tradeOf(genome) === trade);
    const given = chosen.filter((genome) => tradeOf(genome) === trade);
    const share = sum(own.map(({ weight }) => weight)) / given.length;
    return (given.length > 0 ? given.map((genome) => ({ genome, weight: share })) : own).flatMap(varied);
  });
}
