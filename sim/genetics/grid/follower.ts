// The bot that the user follows. The kernel keeps its cell up to date, and notes its death, its killer and its young.
import { type Following, type Sighting, SUCCESSORS, type Successor } from '../../core/following.ts';
import type { Point, Selection } from '../../core/world.ts';
import type { Tree } from '../descent/tree.ts';
import type { Turn } from '../messages.ts';
import { botAt } from './contents.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import * as L from './layout.ts';
import { lookalikesOf, tagByHue } from './lookalikes.ts';
import type { Death, GridDetails } from './messages.ts';
import type { SceneBot, SceneOrgan } from './scene.ts';
import { type Replayer, Trace } from './trace.ts';

export type OwnDetails<Details> = Omit<Details, Exclude<keyof GridDetails, 'lifeSpan' | 'colour'>>;

/** What only the world knows about a followed bot. */
export interface Describer<Details extends GridDetails> extends Replayer {
  readonly setup: GridSetup;
  roleOf(organ: SceneOrgan): string;
  ownDetails(head: number): OwnDetails<Details>;
}

const DEATHS_IN_A_TICK: Readonly<Record<number, Exclude<Death, 'erased'>>> = {
  [L.STARVED]: 'starved',
  [L.GREW_OLD]: 'old age',
  [L.EATEN]: 'eaten',
  [L.OVERGROWN]: 'overgrown',
};

const slotOfYoung = (index: number): number => L.HEADER.SUCCESSORS + 4 * (1 + index);

function observed({ counter, ticks }: Trace): Pick<GridDetails, 'activity' | 'turns'> {
  const from = ticks.at(0)?.setup.tick ?? 0;
  return { activity: counter.totals, turns: { from, to: from + ticks.length } };
}

export function nearestHead(
  grid: Grid,
  { width, height }: GridSetup,
  point: Point,
  reach: number,
  isWanted: (head: number) => boolean = () => true,
): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let y = Math.max(0, point.y - reach); y <= Math.min(height - 1, point.y + reach); y++) {
    for (let x = Math.max(0, point.x - reach); x <= Math.min(width - 1, point.x + reach); x++) {
      const cell = grid.cellAt(x, y);
      const squared = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (!(grid.bytes[cell] & L.BODY) || squared >= least || !isWanted(grid.headOf(cell))) continue;
      nearest = grid.headOf(cell);
      least = squared;
    }
  }
  return nearest;
}

export class Follower<Details extends GridDetails> implements Following {
  firstSighting: Sighting | null = null;
  private lastSeen: Selection<Details> | null = null;
  private lastSeenAt = 0;
  private trace: Trace;
  /** Set while a tick runs. */
  private start: { readonly setup: GridSetup; readonly before: SceneBot } | null = null;
  /** Whether the following began since the last tick did, so perhaps in the middle of it. */
  private isNew = false;

  constructor(
    private readonly grid: Grid,
    private readonly tree: Tree,
    private readonly world: Describer<Details>,
  ) {
    this.trace = new Trace(world);
  }

  private describe(head: number): Selection<Details> {
    const { grid, tree, trace } = this;
    const { x, y, energy, age, pointer, genome, organs } = botAt(grid, head);
    const genotype = grid.genotypeOf(head);
    const { activity, turns } = observed(trace);
    const details: GridDetails = {
      ...this.world.ownDetails(head),
      energy,
      cap: grid.capOf(head),
      age,
      pointer,
      genome,
      organs: organs.map((organ) => ({
        direction: organ.direction,
        pointer: organ.pointer ?? 0,
        genome: organ.genome,
        role: this.world.roleOf(organ),
        runs: [...trace.runsOf(organ)],
      })),
      clones: tree.holdersOf(genotype),
      generation: grid.generationOf(head),
      offspring: grid.youngOf(head),
      strain: grid.strains.nameAt(head) ?? null,
      genotypeSince: tree.originOf(genotype).born,
      activity,
      turns,
      death: null,
      successors: [],
    };
    const born = this.world.setup.tick - age;
    return { x, y, born, alive: true, details: details as Details };
  }

  select(point: Point | null, reach: number): void {
    this.follow(point ? nearestHead(this.grid, this.world.setup, point, reach) : 0);
  }

  private follow(head: number): void {
    const { grid } = this;
    if (head && head === grid.followed) return;
    this.lastSeen = null;
    this.start = null;
    this.isNew = true;
    grid.set(L.HEADER.FOLLOWED, head);
    grid.set(L.HEADER.SUCCESSORS, 0);
    grid.set(L.HEADER.SUCCESSOR_COUNT, head ? 1 : 0);
    this.firstSighting = this.sighting();
  }

  /** Those that live, the youngest last. */
  private get young(): number[] {
    const heads: number[] = [];
    for (let index = 0; index < this.grid.get(L.HEADER.SUCCESSOR_COUNT) - 1; index++)
      heads.push(this.grid.get(slotOfYoung(index)));
    return heads.filter((head) => head !== 0);
  }

  private keepYoung(heads: readonly number[]): void {
    for (const [index, head] of heads.entries()) this.grid.set(slotOfYoung(index), head);
    this.grid.set(L.HEADER.SUCCESSOR_COUNT, 1 + heads.length);
  }

  private headOf(successor: Successor): number {
    return successor === 'killer' ? this.grid.get(L.HEADER.SUCCESSORS) : (this.young.at(-1) ?? 0);
  }

  goOn(successor: Successor): boolean {
    const head = this.headOf(successor);
    if (head) this.follow(head);
    return head !== 0;
  }

  sighting(): Sighting | null {
    if (this.grid.followed) this.see(this.grid.followed);
    if (!this.lastSeen) return null;
    const { x, y, details } = this.lastSeen;
    return { x, y, tick: this.lastSeenAt, age: details.age, genome: details.genome };
  }

  resume(sighting: Sighting): boolean {
    const [same] = this.lookalikes(sighting);
    if (same) this.follow(this.grid.cellAt(same.x, same.y));
    return same !== undefined;
  }

  lookalikes(sighting: Sighting): Sighting[] {
    return lookalikesOf(this.grid, this.world.setup, sighting);
  }

  tag(bots: readonly Sighting[]): (place: Point) => Sighting | undefined {
    return tagByHue(this.grid, bots);
  }

  private hasGenesLastSeen(head: number): boolean {
    const genotype = this.grid.genotypeOf(head);
    return this.lastSeen?.details.genome.every((gene, at) => gene === this.grid.bytes[genotype + at]) ?? false;
  }

  private see(head: number): Selection<Details> {
    // Other genes mean another bot, or an irradiated one, so the trace starts again.
    if (!this.hasGenesLastSeen(head)) this.trace = new Trace(this.world);
    this.lastSeen = this.describe(head);
    this.lastSeenAt = this.world.setup.tick;
    return this.lastSeen;
  }

  beforeTick(): void {
    this.isNew = false;
    const head = this.grid.followed;
    if (!head) return;
    // It may die in this tick, and then its last look is what is shown.
    if (this.lastSeenAt !== this.world.setup.tick || !this.hasGenesLastSeen(head)) this.see(head);
    this.grid.set(L.HEADER.SEEN_BYTES, 0);
    this.keepYoung(this.young.slice(-L.KEPT_YOUNG));
    this.start = { setup: this.world.setup, before: botAt(this.grid, head) };
  }

  afterTick(): void {
    const { grid, start } = this;
    // A sighting from the middle of a tick would not be found again in a replay.
    if (this.isNew) this.firstSighting = grid.followed ? this.sighting() : null;
    if (!start) return;
    this.start = null;
    const head = grid.followed;
    this.trace.add({
      setup: start.setup,
      before: start.before,
      end: head ? grid.u16(head, L.ENERGY) : DEATHS_IN_A_TICK[grid.get(L.HEADER.CAUSE_OF_DEATH)],
    });
  }

  turnAt(tick: number): Turn | null {
    return this.lastSeen && this.trace.turnAt(tick);
  }

  selection(): Selection<Details> | null {
    const { grid } = this;
    if (this.lastSeen === null) return null;
    const head = grid.followed;
    if (head) return this.see(head);
    const cause = grid.get(L.HEADER.CAUSE_OF_DEATH);
    const death: Death = cause === L.ERASED ? 'erased' : DEATHS_IN_A_TICK[cause];
    const successors = SUCCESSORS.filter((each) => this.headOf(each));
    const end = { ...observed(this.trace), energy: 0, age: grid.get(L.HEADER.AGE_AT_DEATH), death, successors };
    const grave = grid.pointOf(grid.get(L.HEADER.GRAVE));
    return { ...this.lastSeen, ...grave, alive: false, details: { ...this.lastSeen.details, ...end } };
  }
}
