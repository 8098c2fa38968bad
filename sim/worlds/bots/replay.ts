import { type Bot, OFF_GRID, type Thing } from '../../genetics/grid/reference.ts';
import type { Surroundings } from '../../genetics/grid/surroundings.ts';
import type { TurnReplay } from '../../genetics/grid/trace.ts';
import type { BotsSetup } from './params.ts';
import { ReferenceBots } from './reference.ts';

/** The reference, for repeating the turns of a followed bot. */
export class BotsReplay extends ReferenceBots implements TurnReplay {
  private surroundings: Surroundings | undefined;

  beginTurn(surroundings: Surroundings): void {
    this.surroundings = surroundings;
    this.setup = surroundings.setup as BotsSetup;
    this.cells.length = 0;
    this.cells[surroundings.bot.cell] = surroundings.bot;
  }

  protected override thingAt(cell: number): Thing | null {
    const isUnchanged = cell !== OFF_GRID && this.cells[cell] === undefined;
    return isUnchanged ? (this.surroundings?.thingAt(cell) ?? null) : super.thingAt(cell);
  }

  protected override photosynthesise(bot: Bot, cell: number, share: number): void {
    this.surroundings?.copyGround(this.pointOf(cell), this.layers.ground);
    super.photosynthesise(bot, cell, share);
  }
}
