// Writes the parameters, and what changes with each tick, where the kernel reads them.
import { oddsOf, streamOf } from '../../core/random.ts';
import { geneMask } from '../../genetics/instruction-set.ts';
import { type BotsSetup, isDay, sunInRow } from './geometry.ts';
import type { Grid } from './grid.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import * as L from './layout.ts';
import { capPerOrgan, organLength } from './params.ts';
import { DIRECTIONS, FOR_MUTATING, FOR_MUTATION, FOR_RAIN, GENES } from './rules.ts';
import type { TurnOrder } from './turn-order.ts';

const NEVER = 0xffffffff;
const UNAFFORDABLE = 0x7fffffff;

export function writeParams(grid: Grid, setup: BotsSetup): void {
  const { params } = setup;
  grid.view.setBigUint64(L.BOT_JUMPS, ~geneMask(botInstructions(params).commands), true);
  grid.view.setBigUint64(L.ORGAN_JUMPS, ~geneMask(organInstructions(params).commands), true);
  grid.set(L.RAIN_ODDS, oddsOf(params.foodRain / 1_000_000));
  grid.set(L.MUTATION_ODDS, oddsOf(params.mutationRate));
  grid.set(L.ROT_TICKS, params.rotTicks);
  grid.set(L.FOOD_ENERGY, params.foodEnergy);
  grid.set(L.CORPSE_ENERGY, params.corpseEnergy);
  grid.set(L.MAX_ENERGY, params.maxEnergy);
  grid.set(L.CAP_PER_ORGAN, capPerOrgan(params));
  grid.set(L.OLDEST, params.maxAge || NEVER);
  grid.set(L.UPKEEP, params.upkeep);
  grid.set(L.MOVE_COST, params.moveCost);
  grid.set(L.BITE_DAMAGE, params.biteDamage);
  grid.set(L.BITE_YIELD, params.biteYield);
  grid.set(L.BIRTH_COST, params.birthCost);
  grid.set(L.KIN_DISTANCE, params.kinDistance);
  grid.set(L.PLACEMENT_MASK, params.placement === 'genome' ? DIRECTIONS - 1 : 0);
  grid.set(L.SIMPLE_ORGANS, Number(params.organs === 'simple'));
  grid.set(L.ORGAN_LENGTH, organLength(params));
  grid.set(L.ORGAN_COST, params.organs === 'none' ? UNAFFORDABLE : params.organCost);
  grid.set(L.ORGAN_YIELD, params.organYield);
  grid.set(L.ORGAN_UPKEEP, params.organUpkeep);
  grid.set(L.ORGAN_LIGHT, params.organLight);
  grid.set(L.ORGAN_BOOST, params.organBoost);
  grid.set(L.SPIKE_DAMAGE, params.spikeDamage);
  for (let crowd = 0; crowd <= DIRECTIONS; crowd++)
    grid.bytes[L.UNSHADED + crowd] = Math.max(0, 100 - params.shade * crowd);
  for (let pointer = 0; pointer < 2 * GENES; pointer++)
    grid.bytes[L.ORGAN_WRAP + pointer] = pointer % organLength(params);
  for (let y = 0; y < setup.height; y++) grid.view.setUint16(L.SUN + y * 2, sunInRow(setup, y), true);
}

const STREAMS: readonly (readonly [address: number, purpose: number])[] = [
  [L.RAIN_STREAM, FOR_RAIN],
  [L.MUTATING_STREAM, FOR_MUTATING],
  [L.MUTATION_STREAM, FOR_MUTATION],
];

/** `isAfresh` is for the first tick under these parameters, when food of any age may be overdue. */
export function writeTick(grid: Grid, setup: BotsSetup, order: TurnOrder, isAfresh: boolean): void {
  const { seed, tick, params } = setup;
  grid.set(L.TICK, tick);
  grid.set(L.ROW_STEP, order.rowStep);
  grid.set(L.COLUMN_STEP, order.columnStep);
  for (const [address, purpose] of STREAMS) {
    const { shift, mask } = streamOf(seed, tick, purpose);
    grid.set(address, shift);
    grid.set(address + 4, mask);
  }
  grid.set(L.ROT_MASK, isAfresh ? L.FOOD : 0xff);
  grid.set(L.ROT_KIND, isAfresh ? L.FOOD : L.FOOD | ((tick + 1 - params.rotTicks) & L.FOOD_TICK_BITS));
  if (isAfresh || tick % params.sunPace === 0) {
    for (let x = 0; x < setup.width; x++) grid.bytes[L.DAY + x] = Number(isDay(setup, x));
  }
}
