// What the window is shown of the stones close up, and of the one that is followed.
import type { Pixel } from '../../core/picture.ts';
import { type Ancestry, blendedPixel, countOrigins, pixelOfOrigin } from './ancestry.ts';
import { LINE_X, LINE_Y, lineCount, type Stone } from './board.ts';
import { matrixGuard, WISHES } from './guard.ts';
import { type NeuronView, Records, type StoneDetails } from './messages.ts';
import { neuronsOf, type StonesParams, type StonesSetup } from './params.ts';
import type { Population } from './population.ts';
import { ruleOfThumb } from './rule-of-thumb.ts';

export function closeUpRecords(
  { board, stones, wishes, receivers }: Population,
  params: StonesParams,
  colourOf: (stone: Stone) => Pixel,
): Int32Array {
  const records = stones.flatMap((stone) => [Records.stone, stone.id, stone.cell, colourOf(stone)]).concat(wishes);
  for (const { stone } of params.exchangeFactor > 0 ? receivers : []) {
    for (let line = 0; line < lineCount(params); line++) {
      const ends = [-1, 1].map((way) => way * board.reach(stone.cell, line, way, params));
      if (ends.includes(0)) continue;
      for (const steps of ends) records.push(Records.line, stone.cell, steps * LINE_X[line], steps * LINE_Y[line]);
    }
  }
  return Int32Array.from(records);
}

export function detailsOf(
  stone: Stone,
  setup: StonesSetup,
  { board, stones, network, met }: Population,
  ancestry: Ancestry,
): StoneDetails {
  const { view } = setup.params;
  const near =
    view === 'near'
      ? { situation: board.situationAt(stone.cell), rule: ruleOfThumb(network.allWishesOf(stone.weights), met) }
      : null;
  network.see(stones);
  const wish = near ? network.wishIn(near.situation, stone) : network.wishOf(stone, view === 'centred');
  const neighbours = board.lookRound(stone.cell, []);
  const neurons = neuronsOf(setup).map(
    ({ start, length }, number): NeuronView => ({
      bias: stone.weights[start],
      weights: stone.weights.slice(start + 1, start + length),
      sum: network.sums[number],
      preference: stone.preferences?.[number] ?? null,
    }),
  );
  const origins = Array.from(countOrigins([stone]), (count, origin) => ({
    label: ancestry.nameOf(origin),
    colour: pixelOfOrigin(origin),
    share: count / stone.origins.length,
  }));
  return {
    side: board.side,
    colour: blendedPixel(stone),
    seen: near ? [] : Array.from(network.inputs.subarray(0, stones.length)),
    itself: network.inputs[stones.indexOf(stone)],
    near,
    hidden: neurons.slice(0, -2),
    outputs: neurons.slice(-2),
    wish: WISHES[wish],
    ahead: neighbours[wish],
    isGranted: matrixGuard(wish, neighbours) === 1,
    origins: origins.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share),
  };
}
