import type { Thing } from '../../genetics/grid/reference.ts';
import type { Surroundings } from '../../genetics/grid/surroundings.ts';
import type { BotsSetup } from './params.ts';
import { ReferenceBots } from './reference.ts';

/** The reference, for repeating one turn of the followed bot. */
export class BotsReplay extends ReferenceBots {
  constructor(
    setup: BotsSetup,
    private readonly surroundings: Surroundings,
  ) {
    super(setup, surroundings.scene, true);
  }

  protected override thingAt(cell: number): Thing | null {
    this.surroundings.reveal(this.cells, cell);
    return super.thingAt(cell);
  }
}
