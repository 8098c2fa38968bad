// AssemblyScript: the inner loops of the stones world. A stone is named by the address of its slot.
import { drawFour, mix, weylFour, weylStride } from '../../../core/kernel/random';
import { WEYL_STEP } from '../../../core/random-constants';
import * as L from '../layout';

// A waiting copy is one word: the weight's place in its neuron, its origin if it is traced, and its value.
const PLACE_SHIFT = 16;
const ORIGIN_SHIFT = 8;
const DRAW_BYTES = 4 * L.DRAW_BATCH;

// @inline
function setting(address: i32): i32 {
  return load<i32>(address);
}

// @inline
function weightAt(address: i32): i32 {
  return load<i8>(address);
}

/** Four neurons share one pass over the inputs. */
// @inline
function sumFour(bias: i32, sums: i32): void {
  const length = setting(L.HEADER.NEURON_LENGTH);
  const end = 2 * setting(L.HEADER.STONE_COUNT);
  let first = weightAt(bias);
  let second = weightAt(bias + length);
  let third = weightAt(bias + 2 * length);
  let fourth = weightAt(bias + 3 * length);
  for (let entry = 0; entry < end; entry += 2) {
    const at = bias + 1 + load<u16>(entry, L.HEADER.INPUTS);
    first += weightAt(at);
    second += weightAt(at + length);
    third += weightAt(at + 2 * length);
    fourth += weightAt(at + 3 * length);
  }
  v128.store(sums, i32x4(first, second, third, fourth));
}

// @inline
function sumOne(bias: i32, sums: i32): void {
  const end = 2 * setting(L.HEADER.STONE_COUNT);
  let sum = weightAt(bias);
  for (let entry = 0; entry < end; entry += 2) sum += weightAt(bias + 1 + load<u16>(entry, L.HEADER.INPUTS));
  store<i32>(sums, sum);
}

// @inline
function shifted(coordinates: v128, shift: i32, side: v128): v128 {
  const moved = i16x8.add(coordinates, i16x8.splat(shift as i16));
  return i16x8.min_u(moved, i16x8.sub(moved, side));
}

/** Eight stones at a time. */
// @inline
function findInputs(shiftX: i32, shiftY: i32): void {
  const side = i16x8.splat(setting(L.HEADER.SIDE) as i16);
  const end = 2 * setting(L.HEADER.STONE_COUNT);
  for (let entry = 0; entry < end; entry += 16) {
    const places = v128.load(entry, L.HEADER.PLACES);
    const x = shifted(v128.and(places, i16x8.splat(0xff)), shiftX, side);
    const y = shifted(i16x8.shr_u(places, 8), shiftY, side);
    v128.store(entry, i16x8.add(i16x8.mul(y, side), x), L.HEADER.INPUTS);
  }
}

/** From the sums of the hidden neurons. */
// @inline
function outputsOf(stone: i32): i32 {
  const hidden = setting(L.HEADER.HIDDEN);
  let outputs = 0;
  for (let output = 0; output < 2; output++) {
    const bias = stone + hidden * setting(L.HEADER.NEURON_LENGTH) + output * (hidden + 1);
    let sum = weightAt(bias);
    for (let input = 0; input < hidden; input++)
      sum += i32(load<i32>(input * 4, L.HEADER.SUMS) > 0) * weightAt(bias + 1 + input);
    store<i32>((hidden + output) * 4, sum, L.HEADER.SUMS);
    outputs = 2 * outputs + i32(sum > 0);
  }
  return outputs;
}

/** Inputs are 0 or 1, so a neuron's sum needs only the weights of the cells that hold a stone. */
export function wish(stone: i32, shiftX: i32, shiftY: i32): i32 {
  const length = setting(L.HEADER.NEURON_LENGTH);
  const hidden = setting(L.HEADER.HIDDEN);
  findInputs(shiftX, shiftY);

  let neuron = 0;
  for (; neuron + 4 <= hidden; neuron += 4) sumFour(stone + neuron * length, L.HEADER.SUMS + neuron * 4);
  for (; neuron < hidden; neuron++) sumOne(stone + neuron * length, L.HEADER.SUMS + neuron * 4);
  return outputsOf(stone);
}

/** With a near view, a neuron's eight weights are one vector. */
export function wishNear(stone: i32, situation: i32): i32 {
  const length = setting(L.HEADER.NEURON_LENGTH);
  const hidden = setting(L.HEADER.HIDDEN);
  const bits = v128.and(i16x8.splat(situation as i16), i16x8(1, 2, 4, 8, 16, 32, 64, 128));
  const inputs = i16x8.min_u(bits, i16x8.splat(1));
  for (let neuron = 0; neuron < hidden; neuron++) {
    const bias = stone + neuron * length;
    const pairs = i32x4.dot_i16x8_s(v128.load8x8_s(bias, 1), inputs);
    const halves = i32x4.add(pairs, i32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
    const sum = weightAt(bias) + i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
    store<i32>(neuron * 4, sum, L.HEADER.SUMS);
  }
  return outputsOf(stone);
}

/** The number of weights to skip before the next one that changes. */
// @inline
export function skip(table: i32, bits: u32): i32 {
  const bucket = table + ((bits >>> (32 - L.GUIDE_BITS)) << 2);
  let high = load<i32>(bucket, L.SKIP_TABLE.GUIDE);
  let low = load<i32>(bucket, L.SKIP_TABLE.GUIDE + 4);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (bits >>> 1 < load<u32>(table + middle * 4, L.SKIP_TABLE.ODDS)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Reads from the donors what one neuron of a receiver is to get, and returns the new end of the waiting copies.
 * `origins` is where the neuron's origins start within a slot, and `traced` how many it has.
 */
export function gather(
  receiver: i32,
  start: i32,
  length: i32,
  origins: i32,
  traced: i32,
  table: i32,
  isEvolved: bool,
  copies: usize,
): usize {
  const mask = i32x4.splat(load<i32>(receiver, L.RECEIVER.STREAM + 4));
  const donors = i32x4.splat(load<i32>(receiver, L.RECEIVER.DONOR_COUNT));
  // Beyond the bias and the traced weights, only the value is copied.
  const plainFrom = isEvolved ? length : max(traced, 1);
  let weyl = weylFour(receiver + L.RECEIVER.STREAM, start);
  let end = copies;
  let place = -1;
  store<i32>(L.HEADER.BIAS_DONOR, -1);
  while (true) {
    for (let at = 0; at < DRAW_BYTES; at += 16) {
      const bits = drawFour(weyl, mask);
      const chosen = i32x4.shr_u(i32x4.mul(i32x4.shr_u(i32x4.mul(bits, i32x4.splat(WEYL_STEP)), 16), donors), 16);
      v128.store(at, bits, L.HEADER.DRAWS);
      v128.store(at, i32x4.add(i32x4.shl(chosen, 2), i32x4.splat(receiver)), L.HEADER.DRAWN_DONORS);
      weyl = i32x4.add(weyl, weylStride());
    }
    for (let at = 0; at < DRAW_BYTES; at += 4) {
      const bits = load<u32>(at, L.HEADER.DRAWS);
      place += 1 + skip(table, bits);
      if (place >= length) return end;
      const chosen = load<i32>(at, L.HEADER.DRAWN_DONORS);
      const donor = load<i32>(chosen, L.RECEIVER.DONORS);
      let copy = (place << PLACE_SHIFT) | load<u8>(donor + start + place);
      if (place < plainFrom) {
        if (isEvolved && mix(bits) >>> 1 >= load<u32>(chosen - receiver, L.HEADER.ACCEPTING_ODDS)) continue;
        if (place < traced) copy |= (load<u8>(donor + origins + place) as i32) << ORIGIN_SHIFT;
        if (place === 0) store<i32>(L.HEADER.BIAS_DONOR, (chosen - receiver) >> 2);
      }
      store<i32>(end, copy);
      end += 4;
    }
  }
}

export function deliver(weights: i32, origins: i32, traced: i32, first: usize, end: usize): void {
  for (let at = first; at < end; at += 4) {
    const copy = load<i32>(at);
    const place = copy >>> PLACE_SHIFT;
    store<u8>(weights + place, copy);
    if (place < traced) store<u8>(origins + place, copy >>> ORIGIN_SHIFT);
  }
}
