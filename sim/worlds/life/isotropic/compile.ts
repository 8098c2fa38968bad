// A rule's circuit as the WebAssembly function that kernel/isotropic.ts imports. The engine that compiles it drops the
// gates that lead nowhere, and gives the rest their registers.
import { VECTOR_BYTES } from '../layout.ts';
import { shareOf } from '../neighbourhoods.ts';
import { isElementary, type NeighbourRule, type Rule } from '../rule.ts';
import { type Circuit, circuitOf, FIRST_GATE, ROW, type Wire } from './circuit.ts';

type Code = readonly number[];

const leb128 = (value: number): Code => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >> 7)]);
const sized = (bytes: Code): Code => [...leb128(bytes.length), ...bytes];
const name = (text: string): Code => sized([...Buffer.from(text)]);
const simd = (opcode: number): Code => [0xfd, ...leb128(opcode)];

const I32 = 0x7f;
const V128 = 0x7b;
const OP = {
  loop: [0x03, 0x40],
  end: [0x0b],
  repeatIf: [0x0d, 0],
  lessThan: [0x49],
  add: [0x6a],
  store: [...simd(0x0b), 0, 0],
  not: simd(0x4d),
  and: simd(0x4e),
  andNot: simd(0x4f),
  or: simd(0x50),
  xor: simd(0x51),
  shiftLeft: simd(0xcb),
  shiftRight: simd(0xcd),
};
/** From 0 to 63. */
const constant = (value: number): Code => [0x41, value];
const get = (local: number): Code => [0x20, ...leb128(local)];
const set = (local: number): Code => [0x21, ...leb128(local)];

// The function's parameters. Each wire has a local after them.
const FROM = 0;
const ROW_BYTES = 1;
const TO = 2;
const END = 3;
const PARAMETERS = 4;

const getWire = (wire: Wire): Code => get(PARAMETERS + wire);
const setWire = (wire: Wire): Code => set(PARAMETERS + wire);
const load = (offset: number): Code => [...get(FROM), ...simd(0x00), 0, offset];

/** Moves the inputs up by a row, and reads the next row into the lowest. */
function readRow(): Code[] {
  const lowest = 2 * ROW.WIRES;
  const [west, middle, east] = [ROW.WEST, ROW.MIDDLE, ROW.EAST].map((input) => getWire(lowest + input));
  // biome-ignore format: a line for each wire
  return [
    ...Array.from({ length: lowest }, (_, wire) => [...getWire(wire + ROW.WIRES), ...setWire(wire)]),
    load(8), setWire(lowest + ROW.MIDDLE),
    middle, constant(1), OP.shiftLeft, load(0), constant(63), OP.shiftRight, OP.or, setWire(lowest + ROW.WEST),
    middle, constant(1), OP.shiftRight, load(16), constant(63), OP.shiftLeft, OP.or, setWire(lowest + ROW.EAST),
    west, east, OP.xor, middle, OP.xor, setWire(lowest + ROW.ONES),
    west, east, OP.xor, middle, OP.and, west, east, OP.and, OP.or, setWire(lowest + ROW.TWOS),
    get(FROM), get(ROW_BYTES), OP.add, set(FROM),
  ];
}

function moduleOf({ gates, output }: Circuit): WebAssembly.Module {
  // biome-ignore format: a line for each statement
  const body = [
    [1, ...leb128(FIRST_GATE + gates.length), V128],
    ...readRow(),
    ...readRow(),
    OP.loop,
    ...readRow(),
    ...gates.flatMap(({ operation, inputs }, at) => [...inputs.map(getWire), OP[operation], setWire(FIRST_GATE + at)]),
    get(TO), getWire(output), OP.store,
    get(TO), constant(VECTOR_BYTES), OP.add, set(TO),
    get(TO), get(END), OP.lessThan, OP.repeatIf,
    OP.end,
    OP.end,
  ].flat();
  const sectionWithOne = (id: number, ...entry: Code[]): Code => [id, ...sized([1, ...entry.flat()])];
  const signature = sectionWithOne(1, [0x60], sized(new Array(PARAMETERS).fill(I32)), [0]);
  const sharedMemory = sectionWithOne(2, name('env'), name('memory'), [2, 3, 1], leb128(65_536));
  const declaration = sectionWithOne(3, [0]);
  const exported = sectionWithOne(7, name('nextRows'), [0, 0]);
  const code = sectionWithOne(10, sized(body));
  const magic = [...Buffer.from('\0asm'), 1, 0, 0, 0];
  return new WebAssembly.Module(Uint8Array.from([magic, signature, sharedMemory, declaration, exported, code].flat()));
}

/** Whether counts of neighbours are not enough for it. */
export const isIsotropic = (rule: Rule): rule is NeighbourRule =>
  !isElementary(rule) &&
  [rule.birth, rule.survival].some((condition) =>
    [1, 2, 3, 4, 5, 6, 7].some((count) => shareOf(condition, count) % 1 > 0),
  );

/** With no rule, it is for a kernel that never calls it. */
export const compileRule = (rule: NeighbourRule | null): WebAssembly.Module =>
  moduleOf(rule ? circuitOf(rule) : { gates: [], output: 0 });
