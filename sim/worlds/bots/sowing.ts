import { draw, mix, streamOf } from '../../core/random.ts';
import { founderPicker, type WeightedFounder } from '../../genetics/grid/founders.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import { hueOfGenes, placeFounder, setBotState, sownCells, startEnergyOf } from '../../genetics/grid/populate.ts';
import { FOR_SOWN_GENES, GENES } from '../../genetics/grid/rules.ts';
import type { BotsSetup } from './params.ts';

const GENES_PER_DRAW = 4;
const DRAWS_PER_GENOME = GENES / GENES_PER_DRAW;

/** With no founders, every bot has its own random genome. */
export function sow(grid: Grid, setup: BotsSetup, founders: readonly WeightedFounder[]): void {
  const { kernel } = grid;
  const sownGenes = streamOf(setup.seed, setup.tick, FOR_SOWN_GENES);
  const energy = startEnergyOf(setup);
  const pick = founderPicker(founders);
  const hues = founders.map(({ genome }) => hueOfGenes(genome));
  for (const place of sownCells(grid, setup)) {
    const firstDraw = place.index * DRAWS_PER_GENOME;
    if (founders.length > 0) {
      const chosen = pick(draw(sownGenes, firstDraw));
      setBotState(grid, placeFounder(grid, setup, place, founders[chosen], energy), 0, 0, hues[chosen]);
      continue;
    }
    const head = grid.cellAt(place.x, place.y);
    const genotype = kernel.allocate();
    for (let word = 0; word < DRAWS_PER_GENOME; word++) {
      grid.set(genotype + word * GENES_PER_DRAW, draw(sownGenes, firstDraw + word) & 0x3f3f3f3f);
    }
    kernel.enterCensus(genotype);
    kernel.addBot(head, genotype, energy, setup.tick);
    setBotState(grid, head, 0, 0, mix(grid.get(genotype)));
  }
}
