import { type Bot, OFF_GRID, type Thing } from '../../genetics/grid/reference.ts';
import type { Surroundings } from '../../genetics/grid/surroundings.ts';
import type { TurnReplay } from '../../genetics/grid/trace.ts';
import type { WildSetup } from './params.ts';
import { ReferenceWild } from './reference.ts';
import type { Pose } from './scene.ts';

/** The reference, for repeating the turns of a followed bot. */
export class WildReplay extends ReferenceWild implements TurnReplay {
  private surroundings: Surroundings | undefined;

  beginTurn(surroundings: Surroundings): void {
    this.surroundings = surroundings;
    this.setup = surroundings.setup as WildSetup;
    this.cells.length = 0;
    this.cells[surroundings.bot.cell] = surroundings.bot as Bot<Pose>;
  }

  protected override thingAt(cell: number): Thing<Pose> | null {
    const isUnchanged = cell !== OFF_GRID && this.cells[cell] === undefined;
    return isUnchanged ? ((this.surroundings?.thingAt(cell) as Thing<Pose> | null) ?? null) : super.thingAt(cell);
  }

  protected override photosynthesise(bot: Bot<Pose>, cell: number, share: number): void {
    this.surroundings?.copyGround(this.pointOf(cell), this.layers.ground);
    super.photosynthesise(bot, cell, share);
  }
}
