// The cells that the kernel recorded around the followed bot, in which the reference repeats its turn. A turn reads few
// of them, so each becomes a thing only when it is first read.
import type { Point } from '../../core/world.ts';
import { type GridSetup, modulo, onGrid, STEP_X, STEP_Y } from './geometry.ts';
import { type Grid, isHead, isWall } from './grid.ts';
import * as L from './layout.ts';
import { type Bot, OFF_GRID, type Thing } from './reference.ts';
import { DIRECTIONS, GENES } from './rules.ts';
import type { GridScene, SceneBot } from './scene.ts';

/** A reference's cells, in which one that has yet to be read is undefined. */
type Cells = (Thing | null | undefined)[];

/** It reads the kernel's record, so it is good only until the next tick. */
export class Surroundings {
  /** The followed bot, as its turn began. */
  readonly bot: SceneBot;

  /** `before` is the bot as the tick began. Until its turn, others cannot change its genes, pointer or age. */
  constructor(
    private readonly grid: Grid,
    private readonly setup: GridSetup,
    private readonly before: SceneBot,
  ) {
    const seen = this.recordAt(before);
    const organs = before.organs.filter(({ direction }) => this.organAt(before, direction) !== null);
    this.bot = { ...before, ...this.ownFieldsIn(seen), energy: this.energyIn(seen), organs };
  }

  /** What a reference starts from: the followed bot alone. */
  get scene(): GridScene {
    return { bots: [this.bot], food: [], walls: [], layers: this.grid.layers };
  }

  /** Fills in a cell that has yet to be read. A part of a bot brings the rest of that bot with it. */
  reveal(cells: Cells, cell: number): void {
    if (cell === OFF_GRID || cells[cell] !== undefined) return;
    const place = { x: cell % this.setup.width, y: Math.floor(cell / this.setup.width) };
    const seen = this.recordAt(place);
    const kind = this.kindIn(seen);
    cells[cell] = null;
    if (isWall(kind)) cells[cell] = { is: 'wall' };
    else if (kind & L.FOOD) cells[cell] = { is: 'food', energy: this.energyIn(seen), age: 0 };
    else if (kind & L.BODY) this.revealBot(cells, isHead(kind) ? place : this.beside(place, (kind ^ 4) & 7));
  }

  private revealBot(cells: Cells, head: Point | null): void {
    const seen = this.recordAt(head);
    if (!head || !isHead(this.kindIn(seen))) return;
    const genes = seen + L.SEEN_CELL.GENES;
    const bot: Bot = {
      is: 'bot',
      cell: this.cellOf(head),
      energy: this.energyIn(seen),
      age: 0,
      pointer: 0,
      genome: this.grid.bytes.subarray(genes, genes + GENES),
      organs: new Array<null>(DIRECTIONS).fill(null),
      organCount: 0,
      alive: true,
      own: this.ownFieldsIn(seen),
    };
    cells[bot.cell] = bot;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const place = this.organAt(head, direction);
      if (!place) continue;
      const genome = [this.grid.bytes[this.recordAt(place) + L.SEEN_CELL.GENES]];
      bot.organs[direction] = { is: 'organ', bot, direction, pointer: 0, genome };
      bot.organCount++;
      cells[this.cellOf(place)] = bot.organs[direction];
    }
  }

  /** Where a head's organ in this direction lies, if it has one. */
  private organAt(head: Point, direction: number): Point | null {
    const place = this.beside(head, direction);
    return (this.kindIn(this.recordAt(place)) & (L.ORGAN | 7)) === (L.ORGAN | direction) ? place : null;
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

  private energyIn(seen: number): number {
    return this.grid.view.getUint16(seen + L.SEEN_CELL.ENERGY, true);
  }

  private ownFieldsIn(seen: number): object {
    return this.grid.ownFieldsOf(this.grid.view.getUint16(seen + L.SEEN_CELL.OWN, true));
  }
}
