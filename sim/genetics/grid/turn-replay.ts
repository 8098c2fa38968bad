// A world's reference, made to repeat one turn at a time in the followed bot's surroundings.
import { Layer } from '../../core/layers.ts';
import type { GridSetup } from './geometry.ts';
import type { Grid } from './grid.ts';
import { type Bot, type GridReference, OFF_GRID, type Thing } from './reference.ts';
import type { GridScene } from './scene.ts';
import type { Surroundings } from './surroundings.ts';

export interface TurnReplay extends GridReference {
  /** Forgets the last turn. */
  beginTurn(surroundings: Surroundings): void;
}

type ReferenceClass<Setup, Reference> = new (setup: Setup, scene: GridScene, isPatch: boolean) => Reference;

/** All rows of its ground are one, in which a cell is set before it is read. */
function emptyPatchOf({ layers }: Grid, setup: GridSetup): GridScene {
  const ground = new Layer(layers.ground.spec, setup, { bytes: new Uint8Array(setup.width), first: 0, rowBytes: 0 });
  return { bots: [], food: [], walls: [], layers: { ...layers, ground } };
}

export function replayMaker<Setup extends GridSetup>(
  Reference: ReferenceClass<Setup, GridReference>,
): (grid: Grid, setup: Setup) => TurnReplay {
  // Only its type is abstract: the world's class has the rest.
  abstract class Replay extends Reference {
    private surroundings: Surroundings | undefined;

    beginTurn(surroundings: Surroundings): void {
      this.surroundings = surroundings;
      this.setup = surroundings.setup;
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
  return (grid, setup) => Reflect.construct(Replay, [setup, emptyPatchOf(grid, setup), true]);
}
