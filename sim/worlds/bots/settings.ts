// Writes the parameters, and what changes with each tick, where the kernel reads them.
import type { BandOrder } from '../../core/bands.ts';
import { writeParamWords } from '../../core/kernel-params.ts';
import { oddsOf, streamOf } from '../../core/random.ts';
import { geneMask } from '../../genetics/instruction-set.ts';
import { type BotsSetup, isDay, sunInRow } from './geometry.ts';
import type { Grid } from './grid.ts';
import { botInstructions, organInstructions } from './instructions.ts';
import * as L from './layout.ts';
import { BOTS_PARAMS, capPerOrgan, organLength } from './params.ts';
import { DIRECTIONS, FOR_MUTATING, FOR_MUTATION, FOR_RAIN, GENES } from './rules.ts';

const NEVER = 0xffffffff;
const UNAFFORDABLE = 0x7fffffff;

export function writeParams(grid: Grid, setup: BotsSetup): void {
  const { params } = setup;
  writeParamWords(grid.view, BOTS_PARAMS, L.PARAM, params);
  grid.view.setBigUint64(L.HEADER.BOT_JUMPS, ~geneMask(botInstructions(params).commands), true);
  grid.view.setBigUint64(L.HEADER.ORGAN_JUMPS, ~geneMask(organInstructions(params).commands), true);
  grid.set(L.HEADER.RAIN_ODDS, oddsOf(params.foodRain / 1_000_000));
  grid.set(L.HEADER.CAP_PER_ORGAN, capPerOrgan(params));
  grid.set(L.HEADER.OLDEST, params.maxAge || NEVER);
  grid.set(L.HEADER.PLACEMENT_MASK, params.placement === 'genome' ? DIRECTIONS - 1 : 0);
  grid.set(L.HEADER.ORGAN_LENGTH, organLength(params));
  grid.set(L.HEADER.GROWTH_COST, params.organs === 'none' ? UNAFFORDABLE : params.organCost);
  for (let crowd = 0; crowd <= DIRECTIONS; crowd++)
    grid.bytes[L.HEADER.UNSHADED + crowd] = Math.max(0, 100 - params.shade * crowd);
  for (let pointer = 0; pointer < 2 * GENES; pointer++)
    grid.bytes[L.HEADER.ORGAN_WRAP + pointer] = pointer % organLength(params);
  for (let y = 0; y < setup.height; y++) grid.view.setUint16(L.HEADER.SUN + y * 2, sunInRow(setup, y), true);
}

const STREAMS: readonly (readonly [address: number, purpose: number])[] = [
  [L.HEADER.RAIN_STREAM, FOR_RAIN],
  [L.HEADER.MUTATING_STREAM, FOR_MUTATING],
  [L.HEADER.MUTATION_STREAM, FOR_MUTATION],
];

/** `hasNewParams` is for the first tick under these parameters, when food of any age may be overdue. */
export function writeTick(grid: Grid, setup: BotsSetup, order: BandOrder, hasNewParams: boolean): void {
  const { seed, tick, params } = setup;
  grid.set(L.HEADER.TICK, tick);
  grid.set(L.HEADER.ROW_STEP, order.rowStep);
  grid.set(L.HEADER.COLUMN_STEP, order.columnStep);
  for (const [address, purpose] of STREAMS) {
    const { shift, mask } = streamOf(seed, tick, purpose);
    grid.set(address, shift);
    grid.set(address + 4, mask);
  }
  grid.set(L.HEADER.ROT_MASK, hasNewParams ? L.FOOD : 0xff);
  grid.set(L.HEADER.ROT_KIND, hasNewParams ? L.FOOD : L.FOOD | ((tick + 1 - params.rotTicks) & L.FOOD_TICK_BITS));
  if (hasNewParams || tick % params.sunPace === 0) {
    for (let x = 0; x < setup.width; x++) grid.bytes[L.HEADER.DAY + x] = Number(isDay(setup, x));
  }
}
