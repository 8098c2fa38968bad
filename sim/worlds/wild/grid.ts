// The wild's memory, as the main thread sees it between ticks.
import { checkPossible } from '../../core/bytes.ts';
import type { Trades } from '../../genetics/descent/creatures.ts';
import { DIRECTIONS } from '../../genetics/genome.ts';
import { STEP_X, STEP_Y } from '../../genetics/grid/geometry.ts';
import { Grid, type GridKernel, type GridPlan } from '../../genetics/grid/grid.ts';
import type { SceneBot } from '../../genetics/grid/scene.ts';
import { WILD_LAYERS } from './layers.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { REACH } from './rules.ts';
import type { Pose, WildBot } from './scene.ts';
import { writeSeekTables } from './seek-tables.ts';
import { WILD_STATS } from './stats.ts';
import { FIRST_GRAZER, FIRST_HUNTER, TRADE_GENE, TRADES, type Trade } from './traits.ts';

interface WildKernel extends GridKernel {
  makeWood(plant: number): void;
}

const PLAN: GridPlan = {
  kernel: 'wild',
  layers: WILD_LAYERS,
  stats: WILD_STATS,
  header: L.HEADER,
  counters: L.COUNTER,
  reach: REACH,
  sight: REACH,
  hashedOwnBits: 0xff,
  // A living bot cannot change its trade, so radiation spares that gene, which is the last.
  irradiatedGenes: TRADE_GENE,
};

const stemOf = (pose: number): number | null => (pose & L.HAS_STEM ? (pose >> L.STEM_SHIFT) & 7 : null);

/** Three rows of eight bits, with a bit for each neighbour of the cell in the middle of the first three columns. */
const NEIGHBOUR_BITS = 0x070507n;

const POPULATIONS: readonly number[] = [L.COUNTER.plants, L.COUNTER.grazers, L.COUNTER.hunters];

export class WildGrid extends Grid<WildKernel> {
  readonly trades: Trades = {
    names: TRADES,
    ofHead: (head) => (this.bytes[head] & L.TRADE_BITS) >> 1,
    ofGenotype: (genotype) =>
      Number(this.bytes[genotype + TRADE_GENE] >= FIRST_GRAZER) +
      Number(this.bytes[genotype + TRADE_GENE] >= FIRST_HUNTER),
    populationOf: (trade) => this.counters.sum(POPULATIONS[trade]),
  };

  constructor(setup: WildSetup, threads: number) {
    super(PLAN, setup, threads);
    writeSeekTables(this.bytes);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.bytes[L.HEADER.STRIDES + direction] = (STEP_X[direction] & 0x0f) | (STEP_Y[direction] << 4);
      const leaf = L.HEADER.LEAF_PLACES + direction * L.LEAF.BYTES;
      const corner = BigInt((1 + STEP_Y[direction]) * 8 + 1 + STEP_X[direction]);
      this.view.setBigUint64(leaf + L.LEAF.NEIGHBOURS, NEIGHBOUR_BITS << corner, true);
      this.set(leaf + L.LEAF.STEP, this.get(L.HEADER.STEPS + direction * 4));
      this.set(leaf + L.LEAF.ACROSS, STEP_X[direction]);
      this.set(leaf + L.LEAF.DOWN, STEP_Y[direction]);
    }
  }

  override ownFieldsOf(word: number): Pose {
    return { facing: word & L.FACING_BITS, wood: (word & L.IS_WOOD) !== 0, stem: stemOf(word) };
  }

  override ownWordOf(bot: SceneBot): number {
    const { facing, wood, stem } = bot as WildBot;
    return facing | (wood ? L.IS_WOOD : 0) | (stem === null ? 0 : L.HAS_STEM | (stem << L.STEM_SHIFT));
  }

  /** A plant's leaves are left out, since they are noted as its organs are added. */
  override setOwnWord(head: number, word: number): void {
    const isPlant = this.tradeOf(head) === 'plant';
    checkPossible(word & L.IS_WOOD ? isPlant : (word & L.STEM_BITS) === 0);
    super.setOwnWord(head, isPlant ? word & 0xff : word);
    if (word & L.IS_WOOD) this.kernel.makeWood(head);
  }

  override tradeOf(head: number): Trade {
    const kind = this.bytes[head];
    return kind === L.HUNTER ? 'hunter' : kind === L.GRAZER ? 'grazer' : 'plant';
  }

  geneOf(head: number, position: number): number {
    return this.bytes[this.genotypeOf(head) + position];
  }

  /** The cell that its stem leads to, or 0. */
  parentOf(head: number): number {
    const stem = stemOf(this.u8(head, L.POSE));
    return stem === null ? 0 : this.beside(head, stem);
  }
}
