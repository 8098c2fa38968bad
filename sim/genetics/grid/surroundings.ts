// The cells that the kernel recorded around the followed bot, in which the reference repeats its turn. A turn reads few
// of them, so each becomes a thing only when it is first read.
import type { Layer } from '../../core/layers.ts';
import type { Point } from '../../core/world.ts';
import { type GridSetup, modulo, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import { type Grid, isHead, isWall, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import type { Bot, Organ, Thing } from './reference.ts';
import { GENES } from './rules.ts';
import type { SceneBot } from './scene.ts';

const OUT_OF_SIGHT = -1;

/** A replay changes its things, so it serves only one. */
export class Surroundings {
  /** The followed bot. */
  readonly bot: Bot;
  /** By cell. */
  private readonly things = new Map<number, Thing>();

  /** `before` is the bot as the tick began. Until its turn, others cannot change its genes, pointer or age. */
  constructor(
    private readonly grid: Grid,
    readonly setup: GridSetup,
    private readonly before: SceneBot,
    private readonly record: Uint8Array,
  ) {
    const bot = this.revealBot(before);
    bot.age = before.age;
    bot.pointer = before.pointer;
    for (const { direction, pointer = 0, genome } of before.organs)
      if (bot.organs[direction]) this.addOrgan(bot, before, direction, genome).pointer = pointer;
    this.bot = bot;
  }

  /** A part of a bot brings the rest of that bot with it. */
  thingAt(cell: number): Thing | null {
    if (!this.things.has(cell)) this.reveal(cell);
    return this.things.get(cell) ?? null;
  }

  copyGround(place: Point, ground: Layer): void {
    ground.row(place.y)[place.x] = this.record[this.offsetOf(place) + L.SEEN_CELL.GROUND];
  }

  private reveal(cell: number): void {
    const place = { x: cell % this.setup.width, y: Math.floor(cell / this.setup.width) };
    const seen = this.offsetOf(place);
    const kind = this.kindIn(seen);
    if (isWall(kind)) this.things.set(cell, { is: 'wall' });
    else if (kind & L.FOOD) this.things.set(cell, { is: 'food', energy: this.u16(seen + L.SEEN_CELL.ENERGY), age: 0 });
    else if (kind & L.BODY) {
      const head = isHead(kind) ? place : this.beside(place, (kind ^ 4) & 7);
      if (head && isHead(this.kindIn(this.offsetOf(head)))) this.revealBot(head);
    }
  }

  private revealBot(head: Point): Bot {
    const seen = this.offsetOf(head);
    const genes = this.u16(seen + L.SEEN_CELL.GENES);
    const bot: Bot = {
      is: 'bot',
      cell: this.cellOf(head),
      energy: this.u16(seen + L.SEEN_CELL.ENERGY),
      age: 0,
      pointer: 0,
      genome: this.record.subarray(genes, genes + GENES),
      organs: STEP_X.map(() => null),
      organCount: 0,
      alive: true,
      own: this.grid.ownFieldsOf(this.u16(seen + L.SEEN_CELL.OWN)),
    };
    this.things.set(bot.cell, bot);
    for (const direction of ORGAN_DIRECTIONS[this.record[seen + L.SEEN_CELL.ORGANS]]) {
      const organ = this.offsetOf(this.beside(head, direction));
      if (organ === OUT_OF_SIGHT) continue;
      this.addOrgan(bot, head, direction, [this.u16(organ + L.SEEN_CELL.GENES)]);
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

  /** Where a place is in the record. */
  private offsetOf(place: Point | null): number {
    if (!place) return OUT_OF_SIGHT;
    const { sight } = this.grid.plan;
    const side = 2 * sight + 1;
    const column = modulo(place.x - this.before.x + sight, this.setup.width);
    const row = modulo(place.y - this.before.y + sight, this.setup.height);
    return column < side && row < side ? (row * side + column) * L.SEEN_CELL.BYTES : OUT_OF_SIGHT;
  }

  private kindIn(seen: number): number {
    return seen === OUT_OF_SIGHT ? L.EMPTY : this.record[seen + L.SEEN_CELL.KIND];
  }

  private u16(offset: number): number {
    return this.record[offset] | (this.record[offset + 1] << 8);
  }
}
