// The rules written plainly, to be checked against docs/stones.md by eye. Each wish reads every cell, and exchange and
// mutation visit every weight. It is the engine's oracle and the benchmark's yardstick, so it is never tuned.
import { draw, oddsOf, type Stream } from '../../core/random.ts';
import { WEYL_STEP } from '../../core/random-constants.ts';
import * as chance from './chance.ts';
import { matrixGuard, type Neighbour, WISH_X, WISH_Y } from './guard.ts';
import { type Neuron, neuronsOf, type StonesParams, type StonesSetup } from './params.ts';
import { preferencesFor, type SceneStone, type StoneState, sceneStoneOf } from './scene.ts';

const LINES: readonly (readonly [x: number, y: number])[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** NW, N, NE, W, E, SW, S, SE. */
// biome-ignore format: as they lie round the stone.
const NEAR: readonly (readonly [x: number, y: number])[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1,  0],          [1,  0],
  [-1,  1], [0,  1], [1,  1],
];

const copied = (stone: StoneState): StoneState => ({
  ...stone,
  weights: stone.weights.slice(),
  preferences: stone.preferences?.slice() ?? null,
});

/** Gives each weight of a stretch the same chance of being picked. A picked one comes with its draw. */
function* pick(stream: Stream, { start, length }: Neuron, rate: number): Generator<[index: number, bits: number]> {
  let picks = 0;
  let bits = draw(stream, start);
  let survival = 1;
  for (let index = start; index < start + length; index++) {
    survival *= 1 - rate;
    if (bits >>> 1 < oddsOf(survival)) continue;
    yield [index, bits];
    bits = draw(stream, start + ++picks);
    survival = 1;
  }
}

export class ReferenceStones {
  private readonly board: (StoneState | null)[];
  private readonly neurons: readonly Neuron[];
  events = { moves: 0, refusals: 0, exchanges: 0 };

  constructor(
    public setup: StonesSetup,
    stones: Iterable<StoneState>,
  ) {
    this.board = new Array<StoneState | null>(setup.width * setup.width).fill(null);
    for (const stone of stones) this.board[stone.cell] = copied(stone);
    this.neurons = neuronsOf(setup);
  }

  setParams(params: StonesParams): void {
    const isSwitch = params.exchange !== this.setup.params.exchange;
    this.setup = { ...this.setup, params };
    if (isSwitch) for (const stone of this.stones()) stone.preferences = preferencesFor(this.setup, stone.cell);
  }

  /** Returns the number of wishes. */
  step(): number {
    this.events = { moves: 0, refusals: 0, exchanges: 0 };
    this.moveAll();
    this.exchange();
    this.mutate();
    this.setup = { ...this.setup, tick: this.setup.tick + 1 };
    return this.events.moves + this.events.refusals;
  }

  contents(): { stones: SceneStone[] } {
    return { stones: this.stones().map((stone) => sceneStoneOf(stone, this.setup.width)) };
  }

  private stones(): StoneState[] {
    return this.board.filter((stone) => stone !== null);
  }

  /** Undefined off the board. */
  private at(x: number, y: number): StoneState | null | undefined {
    const side = this.setup.width;
    const isOff = x < 0 || y < 0 || x >= side || y >= side;
    return isOff && !this.setup.params.wrap ? undefined : this.board[this.wrapped(x, y)];
  }

  private wrapped(x: number, y: number): number {
    const side = this.setup.width;
    return ((y + side) % side) * side + ((x + side) % side);
  }

  private inputsAt(x: number, y: number): number[] {
    if (this.setup.params.view === 'near')
      return NEAR.map(([stepX, stepY]) => (this.at(x + stepX, y + stepY) === null ? 0 : 1));
    const side = this.setup.width;
    const middle = Math.floor(side / 2);
    const [shiftX, shiftY] = this.setup.params.view === 'centred' ? [x - middle + side, y - middle + side] : [0, 0];
    return this.board.map((_, cell) =>
      this.at(((cell % side) + shiftX) % side, (Math.floor(cell / side) + shiftY) % side) ? 1 : 0,
    );
  }

  private wishOf({ weights }: StoneState, x: number, y: number): number {
    const inputs = this.inputsAt(x, y);
    const fire = ({ start }: Neuron, values: readonly number[]): number => {
      let sum = weights[start];
      for (let input = 0; input < values.length; input++) sum += values[input] * weights[start + 1 + input];
      return sum > 0 ? 1 : 0;
    };
    const hidden = this.neurons.slice(0, -2).map((neuron) => fire(neuron, inputs));
    const [a, b] = this.neurons.slice(-2).map((neuron) => fire(neuron, hidden));
    return 2 * a + b;
  }

  private moveAll(): void {
    const side = this.setup.width;
    const moved = new Set<StoneState>();
    for (let cell = 0; cell < this.board.length; cell++) {
      const stone = this.board[cell];
      if (!stone || (this.setup.params.moveOnce && moved.has(stone))) continue;
      const x = cell % side;
      const y = Math.floor(cell / side);
      const wish = this.wishOf(stone, x, y);
      const neighbours = WISH_X.map((stepX, direction): Neighbour => {
        const there = this.at(x + stepX, y + WISH_Y[direction]);
        return there === undefined ? 'off the board' : there ? 'stone' : 'empty';
      });
      if (matrixGuard(wish, neighbours) === 0) {
        this.events.refusals++;
        continue;
      }
      this.board[cell] = null;
      stone.cell = this.wrapped(x + WISH_X[wish], y + WISH_Y[wish]);
      this.board[stone.cell] = stone;
      moved.add(stone);
      this.events.moves++;
    }
  }

  private boundingStone({ cell }: StoneState, stepX: number, stepY: number): StoneState | undefined {
    const side = this.setup.width;
    const ray = Array.from({ length: side - 1 }, (_, far) =>
      this.at((cell % side) + (far + 1) * stepX, Math.floor(cell / side) + (far + 1) * stepY),
    );
    if (this.setup.params.lines === 'sight') return ray.find((stone) => stone) ?? undefined;
    const gap = ray.findIndex((stone) => !stone);
    // With no gap, the run is a full ring, or else reaches from this edge to the other.
    if (gap < 0) return this.setup.params.wrap ? undefined : (ray.at(-1) ?? undefined);
    return ray[gap - 1] ?? undefined;
  }

  private donorsOf(stone: StoneState): StoneState[] {
    return LINES.slice(0, this.setup.params.diagonals ? 4 : 2).flatMap(([x, y]) => {
      const before = this.boundingStone(stone, -x, -y);
      const after = this.boundingStone(stone, x, y);
      return before && after ? [before, after] : [];
    });
  }

  private exchange(): void {
    const factor = this.setup.params.exchangeFactor;
    const before = this.board.map((stone) => stone && copied(stone));
    for (const stone of this.stones()) {
      const donors = this.donorsOf(stone).map(({ cell }) => before[cell] as StoneState);
      if (donors.length === 0) continue;
      this.events.exchanges++;
      if (factor === 0) continue;
      const stream = chance.streamFor(this.setup, chance.Purpose.exchange, stone.cell);
      const rates = donors.map(({ preferences }) =>
        preferences ? chance.passingRates(preferences, this.neurons, factor) : this.neurons.map(() => factor),
      );
      this.neurons.forEach((neuron, number) => {
        const offering = chance.offeringRate(Math.max(...rates.map((each) => each[number])), factor);
        for (const [index, bits] of pick(stream, neuron, offering)) {
          const chosen = ((Math.imul(bits, WEYL_STEP) >>> 16) * donors.length) >>> 16;
          if (chance.freshBits(bits) >>> 1 >= oddsOf(rates[chosen][number] / offering)) continue;
          const { weights, preferences } = donors[chosen];
          stone.weights[index] = weights[index];
          if (index === neuron.start && stone.preferences && preferences)
            stone.preferences[number] = preferences[number];
        }
      });
    }
  }

  private mutate(): void {
    for (const { cell, weights, preferences } of this.stones()) {
      const stream = chance.streamFor(this.setup, chance.Purpose.mutation, cell);
      for (const [index, bits] of pick(stream, { start: 0, length: weights.length }, this.setup.params.mutationRate)) {
        weights[index] = chance.weightFrom(chance.freshBits(bits));
        const neuron = this.neurons.findIndex(({ start }) => start === index);
        if (preferences && neuron >= 0) preferences[neuron] = chance.preferenceFrom(chance.freshBits(bits));
      }
    }
  }
}
