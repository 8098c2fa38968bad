// The bot that the user follows. The kernel keeps its cell up to date, and notes its death.
import { FAMILY_PIXELS } from '../../core/picture.ts';
import type { Point, Selection } from '../../core/world.ts';
import { BITES_COLOUR, FOOD_COLOUR, SUN_COLOUR } from './colourings.ts';
import { BOT_COMMANDS, type Command, ORGAN_COMMANDS, roleOf } from './commands.ts';
import { botAt } from './contents.ts';
import type { BotsSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import type { BotDetails, GeneView } from './messages.ts';
import { capOf } from './painter.ts';

const DEATHS: Readonly<Record<number, BotDetails['death']>> = {
  [L.STARVED]: 'starved',
  [L.GREW_OLD]: 'old age',
  [L.EATEN]: 'eaten',
};

function viewGenes(genes: readonly number[], commands: readonly Command[]): GeneView[] {
  return genes.map((value) => {
    const command = commands.find(({ gene }) => gene === value);
    return { value, command: command?.name ?? 'jump', help: command?.help ?? `Moves the pointer on by ${value}.` };
  });
}

function describe(grid: Grid, setup: BotsSetup, head: number): Selection<BotDetails> {
  const { x, y, energy, age, pointer, genome, organs } = botAt(grid, setup, head);
  const [bites, food] = [grid.u8(head, L.BITES_SHARE) / 255, grid.u8(head, L.FOOD_SHARE) / 255];
  const genotype = grid.u32(head, L.GENOTYPE);
  const details: BotDetails = {
    energy,
    cap: capOf(grid, setup, head),
    age,
    lifeSpan: setup.params.maxAge,
    pointer,
    genes: viewGenes(genome, BOT_COMMANDS),
    organs: organs.map((organ) => ({
      direction: organ.direction,
      role: roleOf(organ.genome, organ.pointer, setup.params.organs),
      pointer: organ.pointer,
      genes: setup.params.organs === 'simple' ? [] : viewGenes(organ.genome, ORGAN_COMMANDS),
    })),
    colour: FAMILY_PIXELS[grid.u8(head, L.HUE)],
    diet: [
      { label: 'Light', colour: SUN_COLOUR, share: Math.max(0, 1 - bites - food) },
      { label: 'Bites', colour: BITES_COLOUR, share: bites },
      { label: 'Food', colour: FOOD_COLOUR, share: food },
    ],
    clones: grid.get(grid.notesOf(genotype) + L.HOLDERS),
    genotypeSince: grid.get(grid.kernel.lineageOf(genotype) + L.ORIGIN + 4),
    death: null,
  };
  return { x, y, alive: true, details };
}

function nearestHead(grid: Grid, { width, height }: BotsSetup, point: Point, reach: number): number {
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  for (let y = Math.max(0, point.y - reach); y <= Math.min(height - 1, point.y + reach); y++) {
    for (let x = Math.max(0, point.x - reach); x <= Math.min(width - 1, point.x + reach); x++) {
      const [cell, distance] = [grid.cellAt(x, y), Math.hypot(x - point.x, y - point.y)];
      if (grid.bytes[cell] & L.BODY && distance < least) [nearest, least] = [grid.headOf(cell), distance];
    }
  }
  return nearest;
}

export class Follower {
  private lastSeen: Selection<BotDetails> | null = null;

  constructor(private readonly grid: Grid) {}

  select(setup: BotsSetup, point: Point | null, reach: number): void {
    const head = point ? nearestHead(this.grid, setup, point, reach) : 0;
    this.grid.set(L.FOLLOWED, head);
    this.lastSeen = head ? describe(this.grid, setup, head) : null;
  }

  beforeTick(_setup: BotsSetup): void {}

  afterTick(_setup: BotsSetup): void {}

  query(_setup: BotsSetup, _question: unknown): unknown {
    return null;
  }

  selection(setup: BotsSetup): Selection<BotDetails> | null {
    const { grid } = this;
    if (this.lastSeen === null) return null;
    const head = grid.get(L.FOLLOWED);
    if (head) {
      this.lastSeen = describe(grid, setup, head);
      return this.lastSeen;
    }
    const end = { energy: 0, age: grid.get(L.AGE_AT_DEATH), death: DEATHS[grid.get(L.CAUSE_OF_DEATH)] };
    return { ...grid.pointOf(grid.get(L.GRAVE)), alive: false, details: { ...this.lastSeen.details, ...end } };
  }
}
