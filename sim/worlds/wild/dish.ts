// The dish in which a genome is tried. An animal's holds all three trades.
import { below, draw, type Stream, streamOf } from '../../core/random.ts';
import type { Point } from '../../core/world.ts';
import type { Dish, Founder } from '../../genetics/genetics.ts';
import { DIRECTIONS, type Genome } from '../../genetics/genome.ts';
import { modulo, STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { startEnergyOf } from '../../genetics/grid/populate.ts';
import { FOUNDERS } from './founders.ts';
import type { WildSetup } from './params.ts';
import { FLAVOUR_GENE, PALATE_GENE, type Trade, tradeOf } from './traits.ts';

const SIDE_FOR_PLANTS = 32;
const SIDE_FOR_ANIMALS = 48;

// In an open dish, grazers eat the last plant and then starve. Fenced plots keep some plants out of their reach, whose
// seeds fly over the fence.
const PLOT_SPACING = 16;
const PLOT_FROM = 4;
const PLOT_TO = 10;

const PLANT_SPACING = 3;
const CELLS_PER_PREY = 40;
/** Without hunters a herd overgrazes, and then most harmful mutations would make it larger. */
const CELLS_PER_HUNTER = 120;
/** Founders differ in age, so that they do not all die at once. */
const AGES = 100;
/** Identifies the dish's own random stream. */
const FOR_DISH = 101;

const hasAnimal = (genomes: readonly Genome[]): boolean => genomes.some((genome) => tradeOf(genome) !== 'plant');

export const dishSide = (genomes: readonly Genome[]): number =>
  hasAnimal(genomes) ? SIDE_FOR_ANIMALS : SIDE_FOR_PLANTS;

function plotAt({ x, y }: Point): 'outside' | 'fence' | 'inside' {
  const offsets = [x % PLOT_SPACING, y % PLOT_SPACING];
  if (offsets.some((offset) => offset < PLOT_FROM || offset > PLOT_TO)) return 'outside';
  return offsets.some((offset) => offset === PLOT_FROM || offset === PLOT_TO) ? 'fence' : 'inside';
}

/** What is eaten in one genome's square. A rival of that trade takes the place of the world's founder. */
function companyOf(own: Genome, all: readonly Genome[]): { readonly plant: Genome; readonly grazer: Genome } {
  const given = (trade: Trade): Genome | undefined => [own, ...all].find((genome) => tradeOf(genome) === trade);
  const plant = given('plant') ?? FOUNDERS.grass.genome.with(FLAVOUR_GENE, given('grazer')?.[PALATE_GENE] ?? 0);
  return { plant, grazer: given('grazer') ?? FOUNDERS.grazer.genome.with(PALATE_GENE, plant[FLAVOUR_GENE]) };
}

class Sowing {
  private readonly planted = new Map<number, Founder>();
  private readonly stream: Stream;
  private draws = 0;

  constructor(
    private readonly setup: WildSetup,
    private readonly isFenced: boolean,
  ) {
    this.stream = streamOf(setup.seed, 0, FOR_DISH);
  }

  random(count: number): number {
    return below(draw(this.stream, this.draws++), count);
  }

  private keyOf({ x, y }: Point): number {
    return modulo(y, this.setup.height) * this.setup.width + modulo(x, this.setup.width);
  }

  private touchesPlant({ x, y }: Point): boolean {
    return STEP_X.some((across, direction) => {
      const neighbour = this.planted.get(this.keyOf({ x: x + across, y: y + STEP_Y[direction] }));
      return neighbour !== undefined && tradeOf(neighbour.genome) === 'plant';
    });
  }

  /** Says whether it could stand there. */
  put(founder: Founder): boolean {
    const plot = this.isFenced ? plotAt(founder) : 'outside';
    const fits =
      tradeOf(founder.genome) === 'plant' ? plot !== 'fence' && !this.touchesPlant(founder) : plot === 'outside';
    if (!fits || this.planted.has(this.keyOf(founder))) return false;
    this.planted.set(this.keyOf(founder), founder);
    return true;
  }

  /** If it cannot stand in its place, it gets a random one in the same square. */
  putInSquare(founder: Founder): void {
    const side = this.setup.height;
    const west = founder.x - (founder.x % side);
    for (let moved = founder; !this.put(moved); )
      moved = { ...founder, x: west + this.random(side), y: this.random(side) };
  }

  bots(): object[] {
    const energy = startEnergyOf(this.setup);
    return [...this.planted.values()].map((founder) => ({
      ...founder,
      energy,
      age: this.random(AGES),
      facing: this.random(DIRECTIONS),
    }));
  }
}

/** The ground is even and dry, since a small dish would show only one chance patch of a landscape. */
export function wildDish(setup: WildSetup, founders: readonly Founder[], subjects: readonly Genome[]): Dish {
  const { width, height: side } = setup;
  const isFenced = hasAnimal(subjects);
  const sowing = new Sowing(setup, isFenced);
  for (const founder of founders) sowing.putInSquare(founder);
  const places = Array.from({ length: isFenced ? width * side : 0 }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  }));
  const companies = subjects.map((own) => companyOf(own, subjects));
  const hasHunter = subjects.some((genome) => tradeOf(genome) === 'hunter');
  for (const { x, y } of places) {
    const { plant, grazer } = companies[Math.floor(x / side)];
    if (x % PLANT_SPACING === 0 && y % PLANT_SPACING === 0) sowing.put({ x, y, genome: plant });
    else if (hasHunter && sowing.random(CELLS_PER_PREY) === 0) sowing.put({ x, y, genome: grazer });
    else if (!hasHunter && sowing.random(CELLS_PER_HUNTER) === 0) sowing.put({ x, y, genome: FOUNDERS.hunter.genome });
  }
  const trade = tradeOf(subjects[0]);
  return {
    setup: { ...setup, params: { ...setup.params, mutationRate: 0, relief: 0, lakes: 0 } },
    contents: { bots: sowing.bots(), walls: places.filter((place) => plotAt(place) === 'fence') },
    colony: { trade, statistic: `${trade}s` },
  };
}
