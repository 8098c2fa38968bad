// AssemblyScript: the inner loops of the stones world. A stone is named by the address of its slot.
import { draw, mix } from '../../../core/kernel/random';
import { WEYL_STEP } from '../../../core/random-constants';
import * as L from '../layout';

// A waiting copy is one word: the weight's place in its neuron, its origin if it is traced, and its value.
const PLACE_SHIFT = 16;
const ORIGIN_SHIFT = 8;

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
  const length = setting(L.NEURON_LENGTH);
  const end = 2 * setting(L.STONE_COUNT);
  let first = weightAt(bias);
  let second = weightAt(bias + length);
  let third = weightAt(bias + 2 * length);
  let fourth = weightAt(bias + 3 * length);
  for (let entry = 0; entry < end; entry += 2) {
    const at = bias + 1 + load<u16>(entry, L.INPUTS);
    first += weightAt(at);
    second += weightAt(at + length);
    third += weightAt(at + 2 * length);
    fourth += weightAt(at + 3 * length);
  }
  v128.store(sums, i32x4(first, second, third, fourth));
}

// @inline
function sumOne(bias: i32, sums: i32): void {
  const end = 2 * setting(L.STONE_COUNT);
  let sum = weightAt(bias);
  for (let entry = 0; entry < end; entry += 2) sum += weightAt(bias + 1 + load<u16>(entry, L.INPUTS));
  store<i32>(sums, sum);
}

/** Inputs are 0 or 1, so a neuron's sum needs only the weights of the cells that hold a stone. */
export function wish(stone: i32, shiftX: i32, shiftY: i32): i32 {
  const length = setting(L.NEURON_LENGTH);
  const hidden = setting(L.HIDDEN);
  const end = 2 * setting(L.STONE_COUNT);
  for (let entry = 0; entry < end; entry += 2) {
    const x = shiftX + load<u8>(entry, L.PLACES);
    const y = shiftY + load<u8>(entry, L.PLACES + 1);
    store<u16>(entry, load<u16>(y << 1, L.ROWS) + load<u16>(x << 1, L.COLUMNS), L.INPUTS);
  }

  let neuron = 0;
  for (; neuron + 4 <= hidden; neuron += 4) sumFour(stone + neuron * length, L.SUMS + neuron * 4);
  for (; neuron < hidden; neuron++) sumOne(stone + neuron * length, L.SUMS + neuron * 4);

  let outputs = 0;
  for (let output = 0; output < 2; output++) {
    const bias = stone + hidden * length + output * (hidden + 1);
    let sum = weightAt(bias);
    for (let input = 0; input < hidden; input++)
      sum += i32(load<i32>(input * 4, L.SUMS) > 0) * weightAt(bias + 1 + input);
    store<i32>((hidden + output) * 4, sum, L.SUMS);
    outputs = 2 * outputs + i32(sum > 0);
  }
  return outputs;
}

/** How many weights a draw passes over before the next that changes. */
// @inline
export function skip(table: i32, bits: u32): i32 {
  const bucket = table + ((bits >>> (32 - L.GUIDE_BITS)) << 2);
  let high = load<i32>(bucket, L.GUIDE);
  let low = load<i32>(bucket, L.GUIDE + 4);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (bits >>> 1 < load<u32>(table + middle * 4, L.ODDS)) low = middle + 1;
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
  const donors = load<u32>(receiver, L.DONOR_COUNT);
  let end = copies;
  store<i32>(L.BIAS_DONOR, -1);
  for (let picks = 0, place = 0; ; picks++, place++) {
    const bits = draw(receiver + L.STREAM, start + picks);
    place += skip(table, bits);
    if (place >= length) break;
    const chosen = (((bits * (WEYL_STEP as u32)) >>> 16) * donors) >>> 16;
    if (isEvolved && mix(bits) >>> 1 >= load<u32>(chosen * 4, L.ACCEPTING_ODDS)) continue;
    const donor = load<i32>(receiver + chosen * 4, L.DONORS);
    let copy = (place << PLACE_SHIFT) | load<u8>(donor + start + place);
    if (place < traced) copy |= (load<u8>(donor + origins + place) as i32) << ORIGIN_SHIFT;
    if (place === 0) store<i32>(L.BIAS_DONOR, chosen);
    store<i32>(end, copy);
    end += 4;
  }
  return end;
}

export function deliver(weights: i32, origins: i32, traced: i32, first: usize, end: usize): void {
  for (let at = first; at < end; at += 4) {
    const copy = load<i32>(at);
    const place = copy >>> PLACE_SHIFT;
    store<u8>(weights + place, copy);
    if (place < traced) store<u8>(origins + place, copy >>> ORIGIN_SHIFT);
  }
}
