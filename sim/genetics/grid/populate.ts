// Puts things on a new grid.
import { happens, mix, oddsOf, streamOf } from '../../core/random.ts';
import type { Point } from '../../core/world.ts';
import { noteNewcomer } from '../descent/newcomers.ts';
import type { Genome } from '../genome.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import { madeGround, madeLakes } from './land.ts';
import * as L from './layout.ts';
import { FOR_SOWING, GENES, PLACES_PER_CELL } from './rules.ts';
import type { CheckedScene } from './scene.ts';

/** What a line of bots starts from. */
export interface Stock {
  readonly genome: Genome;
  readonly strain?: string;
}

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

export function placeFounder(
  grid: Grid,
  setup: GridSetup,
  { x, y }: Point,
  { genome, strain }: Stock,
  energy: number,
): number {
  const head = grid.cellAt(x, y);
  grid.kernel.addBot(head, grid.founderGenotype(genome, y * setup.width + x, setup.tick), energy, setup.tick);
  grid.strains.admit(head, grid.strains.enlist(strain));
  noteNewcomer(grid, head, strain);
  return head;
}

export const startEnergyOf = ({ params }: GridSetup): number => Math.min(params.startEnergy, params.maxEnergy);

/** Where a genotype arose: a cell, and a number that tells apart what arises there in one tick. */
export function placeOf(grid: Grid, setup: GridSetup, cell: number, place: number): number {
  const { x, y } = grid.pointOf(cell);
  return (y * setup.width + x) * PLACES_PER_CELL + place;
}

/** A place in a cell that no birth uses. */
const RELEASE_PLACE = 5;

/** Puts bots of one new genotype on cells that are empty or hold food. */
export function releaseOn(
  grid: Grid,
  setup: GridSetup,
  cells: readonly number[],
  genes: Genome,
  strain?: string,
): void {
  const { kernel } = grid;
  const label = grid.strains.enlist(strain);
  const genotype = kernel.allocate();
  const hue = hueOfGenes(genes);
  grid.bytes.set(genes, genotype);
  kernel.enrol(genotype, placeOf(grid, setup, cells[0], RELEASE_PLACE), setup.tick, 0, 0);
  for (const cell of cells) {
    grid.clearCell(cell);
    kernel.addBot(cell, genotype, startEnergyOf(setup), setup.tick);
    setBotState(grid, cell, 0, 0, hue);
    grid.setPedigree(cell, 0, 0);
    grid.strains.admit(cell, label);
    noteNewcomer(grid, cell, strain);
  }
}

/** The empty cells on which a founder falls, in reading order, each with its index in that order. */
export function* sownCells(grid: Grid, setup: GridSetup): Generator<Point & { readonly index: number }> {
  const sowing = streamOf(setup.seed, setup.tick, FOR_SOWING);
  const odds = oddsOf(setup.params.density);
  for (let y = 0, index = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++, index++) {
      if (grid.bytes[grid.cellAt(x, y)] === L.EMPTY && happens(sowing, index, odds)) yield { x, y, index };
    }
  }
}

function makeLand(grid: Grid, setup: GridSetup): void {
  const { width, params } = setup;
  if (params.relief > 0) grid.layers.ground.fill(madeGround(setup));
  if (params.lakes === 0) return;
  madeLakes(setup).forEach((isWater, index) => {
    const cell = grid.cellAt(index % width, Math.floor(index / width));
    if (isWater && grid.bytes[cell] === L.EMPTY) grid.bytes[cell] = L.WATER;
  });
}

/** All that a scene lists, and the land of a new world. Sowing is left to the world. */
export function populate(grid: Grid, setup: GridSetup, { bots, food, walls, makesLand, founders }: CheckedScene): void {
  // In their own order, and even if chance sows none of them.
  for (const { strain } of founders) grid.strains.enlist(strain);
  for (const { x, y, water } of walls) grid.bytes[grid.cellAt(x, y)] = water ? L.WATER : L.WALL;
  for (const { x, y, energy, age } of food) grid.kernel.placeFood(grid.cellAt(x, y), energy, setup.tick - age);
  if (makesLand) makeLand(grid, setup);
  for (const bot of bots) {
    const head = placeFounder(grid, setup, bot, bot, bot.energy);
    setBotState(grid, head, bot.age, bot.pointer, hueOfGenes(bot.genome));
    grid.setOwnWord(head, grid.ownWordOf(bot));
    for (const { direction, pointer = 0, genome } of bot.organs) addOrgan(grid, head, direction, pointer, genome);
  }
}
