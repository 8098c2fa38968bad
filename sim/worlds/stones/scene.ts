// The list in a stones scene.
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { entry, readList, wholeNumber, wholeNumbers } from '../../core/scene-lists.ts';
import type { Contents } from '../../core/world.ts';
import { MAX_PREFERENCE, MAX_WEIGHT, randomPreferences, randomWeights, sownCells } from './chance.ts';
import { checkStoneCount, type StonesSetup, weightCount } from './params.ts';

/** All of a stone that the future depends on. */
export interface StoneState {
  cell: number;
  readonly weights: Int8Array;
  /** One for each neuron, while the exchange is evolved. */
  preferences: Uint8Array | null;
}

export interface SceneStone {
  readonly x: number;
  readonly y: number;
  readonly weights: number[];
  readonly preferences?: number[];
}

export const preferencesFor = (setup: StonesSetup, cell: number): Uint8Array | null =>
  setup.params.exchange === 'evolved' ? randomPreferences(setup, cell) : null;

export const randomStone = (setup: StonesSetup, cell: number): StoneState => ({
  cell,
  weights: randomWeights(setup, cell, weightCount(setup)),
  preferences: preferencesFor(setup, cell),
});

export function sceneStoneOf({ cell, weights, preferences }: StoneState, side: number): SceneStone {
  const stone = { x: cell % side, y: Math.floor(cell / side), weights: Array.from(weights) };
  return preferences ? { ...stone, preferences: Array.from(preferences) } : stone;
}

/** In reading order, and made one at a time, since together they may be large. Without a list they are sown. */
export function readStones(setup: StonesSetup, { stones }: Contents): IteratorObject<StoneState> {
  checkStoneCount(setup, Array.isArray(stones) ? stones.length : setup.params.stones);
  if (stones === undefined)
    return sownCells(setup)
      .values()
      .map((cell) => randomStone(setup, cell));

  const side = setup.width;
  const count = weightCount(setup);
  const neurons = setup.params.hidden + 2;
  const shape = entry({
    x: wholeNumber(0, side - 1),
    y: wholeNumber(0, side - 1),
    weights: z.optional(wholeNumbers(-MAX_WEIGHT, MAX_WEIGHT, count)),
    preferences: z.optional(wholeNumbers(1, MAX_PREFERENCE, neurons)),
  });
  const listed = readList('stones', stones, shape);
  const taken = new Set<number>();
  listed.forEach(({ x, y }, index) => {
    if (taken.has(y * side + x))
      throw new InputError(`stones[${index}] is on the cell (${x}, ${y}), which already holds a stone.`);
    taken.add(y * side + x);
  });
  listed.sort((a, b) => a.y - b.y || a.x - b.x);
  return listed.values().map(({ x, y, weights, preferences }): StoneState => {
    const cell = y * side + x;
    const state = weights
      ? { cell, weights: new Int8Array(count), preferences: preferencesFor(setup, cell) }
      : randomStone(setup, cell);
    state.weights.set(weights ?? []);
    state.preferences?.set(preferences ?? []);
    return state;
  });
}
