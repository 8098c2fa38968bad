import { writeParamWords } from '../../core/kernel-params.ts';
import type { Viewport } from '../../core/picture.ts';
import type { Chunks, WorldKind } from '../../core/world.ts';
import { DIRECTIONS, GENES } from '../../genetics/genome.ts';
import type { CensusPlan } from '../../genetics/grid/census/measures.ts';
import { type FilledGrid, GridEngine } from '../../genetics/grid/engine.ts';
import type { OwnDetails } from '../../genetics/grid/follower.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import { paintLayer, traceOverLayer } from '../../genetics/grid/painting.ts';
import type { SceneOrgan } from '../../genetics/grid/scene.ts';
import { writeDerived } from '../../genetics/grid/settings.ts';
import { replayMaker, type TurnReplay } from '../../genetics/grid/turn-replay.ts';
import { membershipOf } from '../../genetics/guide/living.ts';
import { geneMask } from '../../genetics/instruction-set.ts';
import { botsCensus } from './census.ts';
import { botsSubject } from './chronicle.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import * as L from './layout.ts';
import type { BotDetails } from './messages.ts';
import { roleOf } from './organs.ts';
import { closeUpThings, colourer, paint, paintGround } from './painter.ts';
import { BOTS_PARAMS, type BotsSetup, capPerOrgan, organLength } from './params.ts';
import { ReferenceBots } from './reference.ts';
import { saveBots } from './snapshot.ts';

const UNAFFORDABLE = 0x7fffffff;

const newReplay = replayMaker(ReferenceBots);

export class BotsEngine extends GridEngine<BotsSetup, Grid, BotDetails> {
  readonly organLoss = 'bitten off';

  constructor(kind: WorldKind, setup: BotsSetup, threads: number, filled: FilledGrid<Grid>) {
    super(kind, setup, threads, { ...filled, subject: botsSubject(filled.grid, setup) });
  }

  protected writeParams(): void {
    BotsEngine.writeParams(this.grid, this.setup);
  }

  /** A grid needs them before it is filled. */
  static writeParams(grid: Grid, setup: BotsSetup): void {
    const { params } = setup;
    writeParamWords(grid.view, BOTS_PARAMS, L.PARAM, params);
    writeDerived(grid, setup, botInstructions(params), { capPerOrgan: capPerOrgan(params), headLight: 100 });
    grid.view.setBigUint64(L.HEADER.ORGAN_JUMPS, ~geneMask(organInstructions(params).commands), true);
    grid.set(L.HEADER.PLACEMENT_MASK, params.placement === 'genome' ? DIRECTIONS - 1 : 0);
    grid.set(L.HEADER.GROWTH_COST, params.organs === 'none' ? UNAFFORDABLE : params.organCost);
    for (let pointer = 0; pointer < 2 * GENES; pointer++)
      grid.bytes[L.HEADER.ORGAN_WRAP + pointer] = pointer % organLength(params);
  }

  save(): Chunks {
    return saveBots(this.grid, this.families, this.setup);
  }

  paint(view: Viewport, colouring: string, pixels: Int32Array): void {
    const layer = this.layers[colouring];
    if (layer) {
      paintLayer(this.grid, layer, view, pixels);
      traceOverLayer(this.grid, view, (kind) => kind === L.HEAD, pixels);
    } else paint(this.grid, this.setup, view, colourer(this.grid, this.families, this.setup, colouring), pixels);
  }

  paintCloseUp(view: Viewport, colouring: string, pixels: Int32Array): Int32Array {
    const layer = this.layers[colouring];
    if (layer) paintLayer(this.grid, layer, view, pixels);
    else paintGround(this.grid, this.setup, view, pixels);
    return closeUpThings(this.grid, this.setup, view, colourer(this.grid, this.families, this.setup, colouring));
  }

  replayFor(setup: BotsSetup): TurnReplay {
    return newReplay(this.grid, setup);
  }

  changeByOthers(): string {
    return 'bitten';
  }

  protected censusPlan(): CensusPlan {
    return botsCensus(this.grid);
  }

  roleOf({ genome, pointer = 0 }: SceneOrgan): string {
    return roleOf(genome, pointer, this.setup.params.organs);
  }

  nounAt(cell: number): string {
    return this.grid.bytes[cell] & L.FOOD ? 'food' : this.grid.noun;
  }

  ownDetails(head: number): OwnDetails<BotDetails> {
    return { lifeSpan: this.setup.params.maxAge, ...membershipOf(this.grid, this.families, head) };
  }
}
