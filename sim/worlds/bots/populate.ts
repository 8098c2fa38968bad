// Puts things on a new grid: those of a scene, or bots sown at random.
import { draw, happens, mix, oddsOf, streamOf } from '../../core/random.ts';
import type { BotsSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import { FOR_SOWING, FOR_SOWN_GENES, GENES } from './rules.ts';
import type { BotsScene } from './scene.ts';

const GENES_PER_DRAW = 4;
const DRAWS_PER_GENOME = GENES / GENES_PER_DRAW;

export function setBotState(grid: Grid, head: number, age: number, pointer: number, hue: number): void {
  grid.setU32(head, L.AGE, age);
  grid.setU8(head, L.POINTER, grid.u8(head, L.POINTER) | pointer);
  grid.setU8(head, L.HUE, hue);
}

/** Returns the organ's cell. It shares its bot's genes where they contain its own, as those of a grown organ do. */
export function addOrgan(
  grid: Grid,
  head: number,
  direction: number,
  pointer: number,
  genes: ArrayLike<number>,
): number {
  const { bytes, kernel } = grid;
  let genotype = grid.u32(head, L.GENOTYPE);
  let firstGene = 0;
  for (; firstGene < GENES; firstGene++) {
    let same = 0;
    while (same < genes.length && bytes[genotype + ((firstGene + same) % GENES)] === genes[same]) same++;
    if (same === genes.length) break;
  }
  if (firstGene === GENES) {
    genotype = kernel.allocate();
    firstGene = 0;
    bytes.set(genes, genotype);
  }
  const organ = kernel.placeOrgan(head, direction, genotype, firstGene);
  grid.setU8(organ, L.POINTER, pointer);
  return organ;
}

/** A scene holds no colours. Each gene turns this hue a little, so that similar genomes get similar hues. */
export function hueOfGenes(genes: readonly number[]): number {
  return genes.reduce((hue, gene, position) => hue + ((mix(position * GENES + gene + 1) >>> 0) % 25), 0);
}

function placeFounder(grid: Grid, setup: BotsSetup, index: number, genes: readonly number[], energy: number): number {
  const head = grid.cellAt(index % setup.width, Math.floor(index / setup.width));
  grid.kernel.addBot(head, grid.founderGenotype(genes, index, setup.tick), energy, setup.tick);
  return head;
}

function sow(grid: Grid, setup: BotsSetup, founders: readonly (readonly number[])[]): void {
  const { seed, tick, width, height, params } = setup;
  const { kernel } = grid;
  const sowing = streamOf(seed, tick, FOR_SOWING);
  const sownGenes = streamOf(seed, tick, FOR_SOWN_GENES);
  const odds = oddsOf(params.density);
  const energy = Math.min(params.startEnergy, params.maxEnergy);
  const founderHues = founders.map(hueOfGenes);
  for (let index = 0; index < width * height; index++) {
    const head = grid.cellAt(index % width, Math.floor(index / width));
    if (grid.bytes[head] !== L.EMPTY || !happens(sowing, index, odds)) continue;
    const firstDraw = index * DRAWS_PER_GENOME;
    if (founders.length > 0) {
      const chosen = draw(sownGenes, firstDraw) % founders.length;
      setBotState(grid, placeFounder(grid, setup, index, founders[chosen], energy), 0, 0, founderHues[chosen]);
      continue;
    }
    const genotype = kernel.allocate();
    for (let word = 0; word < DRAWS_PER_GENOME; word++) {
      grid.set(genotype + word * GENES_PER_DRAW, draw(sownGenes, firstDraw + word) & 0x3f3f3f3f);
    }
    kernel.enterCensus(genotype);
    kernel.addBot(head, genotype, energy, tick);
    setBotState(grid, head, 0, 0, mix(grid.get(genotype)));
  }
}

export function populate(grid: Grid, setup: BotsSetup, { bots, food, walls, founders }: BotsScene): void {
  for (const { x, y } of walls) grid.bytes[grid.cellAt(x, y)] = L.WALL;
  for (const { x, y, energy, age } of food) grid.kernel.placeFood(grid.cellAt(x, y), energy, setup.tick - age);
  if (bots === null) sow(grid, setup, founders);
  for (const bot of bots ?? []) {
    const head = placeFounder(grid, setup, bot.y * setup.width + bot.x, bot.genome, bot.energy);
    setBotState(grid, head, bot.age, bot.pointer, hueOfGenes(bot.genome));
    for (const organ of bot.organs) addOrgan(grid, head, organ.direction, organ.pointer, organ.genome);
  }
}
