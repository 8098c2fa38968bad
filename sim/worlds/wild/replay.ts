import type { Thing } from '../../genetics/grid/reference.ts';
import type { Surroundings } from '../../genetics/grid/surroundings.ts';
import type { WildSetup } from './params.ts';
import { ReferenceWild } from './reference.ts';
import type { Pose } from './scene.ts';

/** The reference, for repeating one turn of the followed bot. */
export class WildReplay extends ReferenceWild {
  constructor(
    setup: WildSetup,
    private readonly surroundings: Surroundings,
  ) {
    super(setup, surroundings.scene, true);
  }

  protected override thingAt(cell: number): Thing<Pose> | null {
    this.surroundings.reveal(this.cells, cell);
    return super.thingAt(cell);
  }
}
