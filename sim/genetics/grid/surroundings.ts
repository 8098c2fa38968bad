// The cells that the kernel recorded around the followed bot, in which the reference repeats its turn. A turn reads few
// of them, so each becomes a thing only when it is first read.
import { memoise } from '../../core/memoise.ts';
import type { Point } from '../../core/world.ts';
import { type GridSetup, modulo, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import { type Grid, isHead, isWall, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import type { Bot, Organ, Thing } from './reference.ts';
import { GENES } from './rules.ts';
import type { GridScene, SceneBot } from './scene.ts';

/** What a reference starts from. It has no bots, since it reads each cell from the surroundings. */
export const emptyPatchOf = ({ layers }: Grid): GridScene => ({ bots: [], food: [], walls: [], layers });

/** By the index of a recorded cell. */
const geneViewsOf = memoise((_: Grid): Uint8Array[] => []);

/** It reads the kernel's record, so it is good only until the next tick. */
export class Surroundings {
  /** The followed bot, as its turn began. */
  readonly bot: Bot;
  /** By cell. */
  private readonly things = new Map<number, Thing>();

  /** `before` is the bot as the tick began. Until its turn, others cannot change its genes, pointer or age. */
  constructor(
    private readonly grid: Grid,
    readonly setup: GridSetup,
    private readonly before: SceneBot,
  ) {
    const bot = this.revealBot(before);
    bot.age = before.age;
    bot.pointer = before.pointer;
    for (const { direction, pointer = 0, genome } of before.organs)
      if (bot.organs[direction]) this.addOrgan(bot, before, direction, genome).pointer = pointer;
    this.bot = bot;
  }

  /** As the turn began. A part of a bot brings the rest of that bot with it. */
  thingAt(cell: number): Thing | null {
    const known = this.things.get(cell);
    if (known) return known;
    this.reveal(cell);
    return this.things.get(cell) ?? null;
  }

  private reveal(cell: number): void {
    const place = { x: cell % this.setup.width, y: Math.floor(cell / this.setup.width) };
    const seen = this.recordAt(place);
    const kind = this.kindIn(seen);
    if (isWall(kind)) this.things.set(cell, { is: 'wall' });
    else if (kind & L.FOOD) this.things.set(cell, { is: 'food', energy: this.energyIn(seen), age: 0 });
    else if (kind & L.BODY) {
      const head = isHead(kind) ? place : this.beside(place, (kind ^ 4) & 7);
      if (head && isHead(this.kindIn(this.recordAt(head)))) this.revealBot(head);
    }
  }

  private revealBot(head: Point): Bot {
    const seen = this.recordAt(head);
    const bot: Bot = {
      is: 'bot',
      cell: this.cellOf(head),
      energy: this.energyIn(seen),
      age: 0,
      pointer: 0,
      genome: this.genesIn(seen),
      organs: STEP_X.map(() => null),
      organCount: 0,
      alive: true,
      own: this.grid.ownFieldsOf(this.grid.view.getUint16(seen + L.SEEN_CELL.OWN, true)),
    };
    this.things.set(bot.cell, bot);
    for (const direction of ORGAN_DIRECTIONS[this.grid.bytes[seen + L.SEEN_CELL.ORGANS]]) {
      const organ = this.recordAt(this.beside(head, direction));
      if (!organ) continue;
      this.addOrgan(bot, head, direction, [this.grid.bytes[organ + L.SEEN_CELL.GENES]]);
      bot.organCount++;
    }
    return bot;
  }

  private addOrgan(bot: Bot, head: Point, direction: number, genome: readonly number[]): Organ {
    const organ: Organ = { is: 'organ', bot, direction, pointer: 0, genome };
    bot.organs[direction] = organ;
    this.things.set(this.cellOf(this.beside(head, direction) as Point), organ);
    return organ;
  }

  private beside({ x, y }: Point, direction: number): Point | null {
    return onGrid(this.setup, x + STEP_X[direction], y + STEP_Y[direction]);
  }

  private cellOf({ x, y }: Point): number {
    return y * this.setup.width + x;
  }

  /** The address of what was recorded of a place, or 0 if it was out of sight. */
  private recordAt(place: Point | null): number {
    if (!place) return 0;
    const { sight } = this.grid.plan;
    const side = 2 * sight + 1;
    const column = modulo(place.x - this.before.x + sight, this.setup.width);
    const row = modulo(place.y - this.before.y + sight, this.setup.height);
    return column < side && row < side ? L.HEADER.SEEN_CELLS + (row * side + column) * L.SEEN_CELL.BYTES : 0;
  }

  private kindIn(seen: number): number {
    return seen ? this.grid.bytes[seen + L.SEEN_CELL.KIND] : L.EMPTY;
  }

  private genesIn(seen: number): Uint8Array {
    const views = geneViewsOf(this.grid);
    const genes = seen + L.SEEN_CELL.GENES;
    const index = (seen - L.HEADER.SEEN_CELLS) / L.SEEN_CELL.BYTES;
    views[index] ??= this.grid.bytes.subarray(genes, genes + GENES);
    return views[index];
  }

  private energyIn(seen: number): number {
    return this.grid.view.getUint16(seen + L.SEEN_CELL.ENERGY, true);
  }
}
