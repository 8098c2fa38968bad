import { below, draw, mix, streamOf } from '../../core/random.ts';
import type { Genome } from '../../genetics/genome.ts';
import { founderPicker, type WeightedFounder } from '../../genetics/grid/founders.ts';
import { STEP_X } from '../../genetics/grid/geometry.ts';
import { placeFounder, setBotState, sownCells, startEnergyOf } from '../../genetics/grid/populate.ts';
import { DIRECTIONS, FOR_SOWN_GENES } from '../../genetics/grid/rules.ts';
import { FOUNDERS } from './founders.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { FLAVOUR_GENE, FLAVOURS, PALATE_GENE, tradeOf } from './traits.ts';

/** Founders differ in age, so that they do not all die at once. */
const OLDEST_FOUNDER = 99;
const DRAWS_PER_CELL = 8;

/** The founders differ in few genes, so each genome gets a hue of its own by chance. */
const hueOf = (genome: Genome): number => genome.reduce((hash, gene) => mix(hash + gene + 1), 0);

function touchesPlant(grid: WildGrid, cell: number): boolean {
  return STEP_X.some((_, direction) => (grid.bytes[grid.kernel.beside(cell, direction)] & L.PLANT_MASK) === L.HEAD);
}

/** A scene's founders are sown as they are. With none, the world's own get random flavours and palates. */
export function sow(grid: WildGrid, setup: WildSetup, given: readonly WeightedFounder[]): void {
  const founders: readonly WeightedFounder[] = given.length > 0 ? given : Object.values(FOUNDERS);
  const pick = founderPicker(founders);
  const stream = streamOf(setup.seed, setup.tick, FOR_SOWN_GENES);
  for (const place of sownCells(grid, setup)) {
    let draws = place.index * DRAWS_PER_CELL;
    const next = (count: number): number => below(draw(stream, ++draws), count);
    let { genome, strain } = founders[pick(draw(stream, draws))];
    if (tradeOf(genome) === 'plant' && touchesPlant(grid, grid.cellAt(place.x, place.y))) continue;
    if (given.length === 0) genome = genome.with(FLAVOUR_GENE, next(FLAVOURS)).with(PALATE_GENE, next(FLAVOURS));
    const head = placeFounder(grid, setup, place, { genome, strain }, startEnergyOf(setup));
    setBotState(grid, head, next(OLDEST_FOUNDER + 1), 0, hueOf(genome));
    grid.setOwnWord(head, next(DIRECTIONS));
  }
}
