// The bot that the user follows. The kernel keeps its cell up to date, and notes its death.
import { FAMILY_PIXELS } from '../../core/picture.ts';
import type { Point, Selection } from '../../core/world.ts';
import type { Tree } from '../../genetics/descent/tree.ts';
import type { Turn } from '../../genetics/messages.ts';
import { BITES_COLOUR, FOOD_COLOUR, SUN_COLOUR } from './colourings.ts';
import { botAt } from './contents.ts';
import type { BotsSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import type { BotDetails, Death } from './messages.ts';
import { roleOf } from './organs.ts';
import { capOf } from './painter.ts';
import type { SceneBot } from './scene.ts';
import { surroundingsOf } from './surroundings.ts';
import { Trace } from './trace.ts';

const DEATHS_IN_A_TICK: Readonly<Record<number, Exclude<Death, 'erased'>>> = {
  [L.STARVED]: 'starved',
  [L.GREW_OLD]: 'old age',
  [L.EATEN]: 'eaten',
};

function observed({ counter, turns }: Trace): Pick<BotDetails, 'activity' | 'turns'> {
  const from = turns.at(0)?.tick ?? 0;
  return { activity: counter.totals, turns: { from, to: from + turns.length } };
}

function describe(grid: Grid, tree: Tree, setup: BotsSetup, head: number, trace: Trace): Selection<BotDetails> {
  const { x, y, energy, age, pointer, genome, organs } = botAt(grid, setup, head);
  const bites = grid.u8(head, L.BITES_SHARE) / 255;
  const food = grid.u8(head, L.FOOD_SHARE) / 255;
  const genotype = grid.u32(head, L.GENOTYPE);
  const details: BotDetails = {
    energy,
    cap: capOf(grid, setup, head),
    age,
    lifeSpan: setup.params.maxAge,
    pointer,
    genome,
    organs: organs.map((organ) => ({
      ...organ,
      role: roleOf(organ.genome, organ.pointer, setup.params.organs),
      runs: [...trace.runsOf(organ)],
    })),
    colour: FAMILY_PIXELS[grid.u8(head, L.HUE)],
    diet: [
      { label: 'Light', colour: SUN_COLOUR, share: Math.max(0, 1 - bites - food) },
      { label: 'Bites', colour: BITES_COLOUR, share: bites },
      { label: 'Food', colour: FOOD_COLOUR, share: food },
    ],
    clones: tree.holdersOf(genotype),
    genotypeSince: tree.originOf(genotype).born,
    ...observed(trace),
    death: null,
  };
  return { x, y, alive: true, details };
}

function nearestHead(grid: Grid, { width, height }: BotsSetup, point: Point, reach: number): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let y = Math.max(0, point.y - reach); y <= Math.min(height - 1, point.y + reach); y++) {
    for (let x = Math.max(0, point.x - reach); x <= Math.min(width - 1, point.x + reach); x++) {
      const cell = grid.cellAt(x, y);
      const distance = Math.hypot(x - point.x, y - point.y);
      if (!(grid.bytes[cell] & L.BODY) || distance >= least) continue;
      nearest = grid.headOf(cell);
      least = distance;
    }
  }
  return nearest;
}

export class Follower {
  private lastSeen: Selection<BotDetails> | null = null;
  private trace: Trace = new Trace();
  /** Set while a tick runs. */
  private start: { readonly setup: BotsSetup; readonly before: SceneBot } | null = null;

  constructor(
    private readonly grid: Grid,
    private readonly tree: Tree,
  ) {}

  select(setup: BotsSetup, point: Point | null, reach: number): void {
    const head = point ? nearestHead(this.grid, setup, point, reach) : 0;
    if (head !== this.grid.followed) this.lastSeen = null;
    this.grid.set(L.HEADER.FOLLOWED, head);
    if (head) this.see(setup, head);
    else this.lastSeen = null;
  }

  private see(setup: BotsSetup, head: number): Selection<BotDetails> {
    const genotype = this.grid.u32(head, L.GENOTYPE);
    // Other genes mean another bot, or an irradiated one, so the trace starts again.
    const isSame = this.lastSeen?.details.genome.every(
      (gene, position) => gene === this.grid.bytes[genotype + position],
    );
    if (!isSame) this.trace = new Trace();
    this.lastSeen = describe(this.grid, this.tree, setup, head, this.trace);
    return this.lastSeen;
  }

  beforeTick(setup: BotsSetup): void {
    const head = this.grid.followed;
    if (!head) return;
    this.see(setup, head);
    this.grid.set(L.HEADER.SEEN_FROM, 0);
    this.start = { setup, before: botAt(this.grid, setup, head) };
  }

  afterTick(): void {
    const { grid, start } = this;
    if (!start) return;
    this.start = null;
    const head = grid.followed;
    this.trace.add({
      ...start,
      surroundings: grid.get(L.HEADER.SEEN_FROM) ? surroundingsOf(grid, start.setup, start.before) : null,
      end: head ? grid.u16(head, L.ENERGY) : DEATHS_IN_A_TICK[grid.get(L.HEADER.CAUSE_OF_DEATH)],
    });
  }

  turnAt(tick: number): Turn | null {
    return (this.lastSeen && this.trace.turns.find((turn) => turn.tick === tick)) ?? null;
  }

  selection(setup: BotsSetup): Selection<BotDetails> | null {
    const { grid } = this;
    if (this.lastSeen === null) return null;
    const head = grid.followed;
    if (head) return this.see(setup, head);
    const cause = grid.get(L.HEADER.CAUSE_OF_DEATH);
    const death: Death = cause === L.ERASED ? 'erased' : DEATHS_IN_A_TICK[cause];
    const end = { ...observed(this.trace), energy: 0, age: grid.get(L.HEADER.AGE_AT_DEATH), death };
    return { ...grid.pointOf(grid.get(L.HEADER.GRAVE)), alive: false, details: { ...this.lastSeen.details, ...end } };
  }
}
